# The fight that inlined-loop.ts imitates, for the real rules and their default tactics.
game: tassar
cast:
  - name: Alva
    side: heroes
    strength: 7
    speed: 7
    knowledge: 5
    toughness: 7
    skills: { melee: { level: 2, chance: 9 }, fencing: { level: 2, chance: 9 } }
    weapons: [sword]
    armour: medium
  - name: Bror
    side: heroes
    strength: 8
    speed: 6
    knowledge: 5
    toughness: 8
    skills: { melee: { level: 2, chance: 8 } }
    weapons: [battle-axe]
    armour: medium
  - name: Cilla
    side: heroes
    strength: 5
    speed: 8
    knowledge: 5
    toughness: 6
    skills: { melee: { level: 2, chance: 9 }, fencing: { level: 2, chance: 9 } }
    weapons: [rapier]
    armour: light
  - name: Dag
    side: heroes
    strength: 6
    speed: 7
    knowledge: 5
    toughness: 6
    skills: { melee: { level: 2, chance: 7 } }
    weapons: [spear]
    armour: light
  - name: Captain
    side: foes
    strength: 8
    speed: 7
    knowledge: 5
    toughness: 8
    skills: { melee: { level: 2, chance: 10 }, fencing: { level: 2, chance: 10 } }
    weapons: [sword]
    armour: heavy
  - name: Smith
    side: foes
    strength: 7
    speed: 6
    knowledge: 5
    toughness: 7
    skills: { melee: { level: 2, chance: 7 } }
    weapons: [war-hammer]
    armour: light
  - name: Duellist
    side: foes
    strength: 6
    speed: 7
    knowledge: 5
    toughness: 6
    skills: { melee: { level: 2, chance: 8 }, fencing: { level: 2, chance: 8 } }
    weapons: [rapier]
    armour: light
  - name: Woodcutter
    side: foes
    strength: 7
    speed: 7
    knowledge: 5
    toughness: 7
    skills: { melee: { level: 2, chance: 9 } }
    weapons: [axe]
    armour: medium
