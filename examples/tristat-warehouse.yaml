# yaml-language-server: $schema=../schemas/tristat.schema.json
# A grenade in a warehouse. The board says whom it catches: the three by the crates, and not the one in the office.
# Try `rollunder run`, `rollunder odds` for the throw, or `rollunder sim` for the rest of the fight.
game: tristat
name: The warehouse
options: { morale: on }
board:
  width: 26
  height: 16
  ground: asphalt
  walls:
    - [[6, 7], [6, 1], [25, 1], [25, 15], [6, 15], [6, 9]]
    - [[18, 1], [18, 6], [22, 6]]
    - [[23.5, 6], [25, 6]]
  doors:
    - { line: [[6, 7], [6, 9]] }
    - { line: [[22, 6], [23.5, 6]] }
  props:
    - { kind: crate, at: [14.5, 8], size: 1.5 }
    - { kind: crate, at: [14.5, 10], size: 1.5 }
cast:
  - name: Sanni
    emblem: woman
    at: [5, 8]
    body: 6
    mind: 7
    soul: 6
    skills: { gun-combat: 3, ranged-defence: 1, thrown-weapons: 2 }
    weapons: [grenade, heavy-pistol]
    armour: [{ kind: ballistic-vest }]
  - name: Smuggler
    side: foes
    count: 3
    at: [17, 8]
    body: 5
    mind: 4
    soul: 4
    traits: { not-so-tough: 1 }
    weapons: [light-pistol]
  - { name: Foreman, side: foes, leader: true, at: [19, 5], body: 6, mind: 5, soul: 5, weapons: [shotgun] }
steps:
  - { do: door, by: Sanni }
  - { do: attack, by: Sanni, weapon: grenade, to: [7.5, 8], at: [17, 8.5] }
