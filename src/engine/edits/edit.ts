import { audienceOf } from '../audience.ts';
import { itemName } from '../belongings/items.ts';
import { followVeils } from '../board/veils.ts';
import { characterOf } from '../cast.ts';
import { nameInRulebook } from '../deleted-rows.ts';
import type { Game } from '../game.ts';
import type { Host } from '../host.ts';
import { given, same } from '../same.ts';
import { isSharedTable } from '../shared-tables.ts';
import { profileSchema } from '../state-schema.ts';
import { type CampaignCommandOf, isHero, type Profile, type State } from '../state.ts';
import { HEROES } from '../terms.ts';
import { keyFor, say, type Text, words } from '../text.ts';
import { changesBetween, inARow } from './changes.ts';
import { type Entries, flagEntry } from './entries.ts';

export type Edit = CampaignCommandOf<'edit'>;

function profileEntries(state: State, profile: Profile): Entries<Profile> {
  const { side, powers = [], items = [] } = profile;
  return {
    name: { label: 'change.name', value: words(profile.name) },
    emblem: { label: 'change.emblem', mark: profile.emblem },
    colour: { label: 'change.colour', mark: profile.colour },
    photo: { label: 'change.photo', mark: profile.photo ?? '' },
    side: {
      label: 'change.side',
      value: side === HEROES || side === 'foes' ? `side.${side}` : words(side),
    },
    hidden: flagEntry('change.hidden', profile.hidden),
    rolls: flagEntry('change.rolls', profile.rolls === 'hand'),
    tactics: { label: 'change.tactics', value: `tactic.${profile.tactics}` },
    asked: flagEntry('change.asked', profile.asked),
    leader: flagEntry('change.leader', profile.leader),
    takenOver: flagEntry('change.takenOver', profile.takenOver),
    powers: powers.map((id) => ({ id, label: nameInRulebook(state, 'powers', id) })),
    items: items.map((item) => {
      const name = itemName(state, item);
      const inFull = item.count === 1 ? name : say('change.several', { name, amount: item.count });
      return { id: JSON.stringify(name), label: name, value: item.count, inFull };
    }),
    cash: { label: 'change.cash', value: profile.cash ?? 0 },
    ownNotes: { label: 'sheet.players-notes', passage: profile.ownNotes ?? '' },
    suggestedAs: { label: 'change.suggestedAs', passage: profile.suggestedAs ?? '' },
    notes: { label: 'change.notes', passage: profile.notes },
  };
}

type Change = { readonly field: string; readonly text: Text };

function changesIn<T extends object>(before: T, after: T, entriesOf: (of: T) => Entries<T>): Change[] {
  const [old, now] = [entriesOf(before), entriesOf(after)];
  return (Object.keys(now) as (keyof T & string)[]).flatMap((field) => {
    const texts = changesBetween(old[field], now[field]);
    // Such as a new order, or another power in an item.
    const isSubtle =
      texts.length === 0 && Array.isArray(after[field]) && !same(before[field] ?? [], after[field]);
    if (isSubtle)
      texts.push(say('change.other', { field: keyFor(isSharedTable(field) ? 'table' : 'field', field) }));
    return texts.map((text) => ({ field, text }));
  });
}

const isGmsAlone = ({ field }: Change): boolean =>
  audienceOf(profileSchema.shape[field as keyof Profile])?.sets === 'gm';

/** Players are told what changes on a hero's sheet, but not how the GM runs them, and nothing of a foe's. */
export function edit(state: State, { who, profile, sheet, changes }: Edit, io: Host, game: Game): void {
  const character = characterOf(state, who);
  const before = { ...character };
  Object.assign(character, given(profile));
  if (profile?.hidden !== undefined) delete character.underVeil;
  if (!character.leader) delete character.leader;
  if (!character.photo) delete character.photo;
  if (!character.ownNotes) delete character.ownNotes;
  followVeils(state, character);
  if (sheet || changes) character.sheet = { ...(sheet ?? character.sheet), ...given(changes) };
  if (!io.record) return;

  const isRevealed = before.hidden && !character.hidden;
  const all = [
    ...changesIn(before.sheet, character.sheet, (each) => game.display.entries(state, each)),
    ...changesIn<Profile>(before, character, (each) => profileEntries(state, each)),
  ].filter(({ field }) => !(isRevealed && field === 'hidden'));
  const told = isHero(before) && isHero(character) ? all.filter((each) => !isGmsAlone(each)) : [];
  if (isRevealed) io.record({ key: 'event.revealed', who, secret: false });
  else if (all.length === 0) io.record({ key: 'event.edited', who, secret: true });
  for (const some of [told, all.filter((each) => !told.includes(each))]) {
    const values = { changes: inARow(some.map(({ text }) => text)) };
    if (some.length > 0) io.record({ key: 'event.changed', who, values, secret: some !== told });
  }
}
