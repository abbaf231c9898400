/** The portraits. Stored campaigns and files hold these ids, so none is ever taken away. */
// oxfmt-ignore
export const EMBLEM_GROUPS = {
  woodland: [
    'mouse', 'rat', 'squirrel', 'hedgehog', 'mole', 'hamster', 'wood-mouse', 'white-rat', 'grey-squirrel',
    'grandma-mouse', 'grandpa-mole', 'mouse-child', 'hamster-baker', 'hedgehog-healer', 'rat-ferryman',
    'badger-mayor', 'badger', 'rabbit', 'otter', 'beaver', 'frog', 'toad', 'lizard', 'turtle', 'duck', 'bird', 'chick', 'bat',
    'bee', 'ladybird', 'butterfly', 'ant', 'bug', 'snail', 'worm', 'fish',
  ],
  beasts: [
    'rat-bandit', 'rat-slinger', 'rat-captain', 'shrew', 'stag-beetle', 'wasp', 'weasel', 'spider', 'adder', 'magpie',
    'crow', 'owl', 'pike', 'cat', 'fox', 'dog', 'wolf', 'bear',
  ],
  people: [
    'person', 'woman', 'man', 'curly-woman', 'curly-man', 'redhead', 'bearded-man', 'blond-woman', 'bald-man',
    'headscarf-woman', 'turban-man', 'old-woman', 'old-man', 'girl', 'boy', 'detective', 'detective-woman',
    'police-officer', 'policeman', 'soldier', 'soldier-woman', 'doctor', 'nurse', 'mechanic', 'mechanic-woman',
    'scientist', 'scientist-man', 'student', 'teacher', 'hacker', 'reporter', 'reporter-man', 'clerk', 'director', 'priest',
    'hunter', 'firefighter', 'builder', 'farmer', 'farmer-woman', 'cook', 'artist', 'singer', 'pilot',
  ],
  crooks: [
    'punk', 'bouncer', 'guard-dog', 'watchman', 'gunman', 'driver', 'enforcer', 'bodyguard', 'mercenary', 'sniper',
    'heavy-gunner', 'assassin',
  ],
  monsters: [
    'liekkio', 'shrieker', 'nakki', 'hiisi', 'ajatar', 'kalma', 'ghost', 'vampire', 'zombie', 'werewolf', 'witch',
    'dragon', 'alien', 'bot',
  ],
  signs: [
    'paw', 'feather', 'leaf', 'flower', 'spruce', 'waves', 'flame', 'bolt', 'star', 'moon', 'crown', 'shield',
    'sword', 'bow', 'hammer', 'compass', 'herb', 'violin', 'fist', 'pistol', 'magnifier', 'crystal-ball', 'mask',
    'glasses', 'crosshair', 'briefcase', 'medic', 'wrench', 'car', 'eye', 'bone', 'skull',
  ],
} as const;
export type EmblemGroup = keyof typeof EMBLEM_GROUPS;
export type Emblem = (typeof EMBLEM_GROUPS)[EmblemGroup][number];

export const EMBLEMS: readonly Emblem[] = Object.values(EMBLEM_GROUPS).flat();
