# yaml-language-server: $schema=../schemas/tristat.schema.json
# An encounter that brings a weapon of its own. Try `rollunder sheet`, `rollunder sim`, or import it in the app.
game: tristat
name: The loading dock
options: { morale: on }
tables:
  weapons:
    - { id: boat-hook, name: Boat hook, skill: melee-attack, damage: 4+d6, canKnockOut: true }
cast:
  - name: Sanni Väre
    emblem: woman
    side: heroes
    body: 6
    mind: 7
    soul: 6
    traits: { combat-mastery: 1 }
    skills:
      gun-combat: { level: 2, specialisations: [pistol] }
      melee-defence: 1
    weapons: [heavy-pistol, knife]
    armour: [{ kind: concealed-vest }]
  - name: Docker
    emblem: bouncer
    count: 2
    side: foes
    tactics: reckless
    body: 6
    mind: 3
    soul: 4
    skills: { melee-attack: 3 }
    weapons: [boat-hook]
    armour: [{ value: 1, partial: true }]
