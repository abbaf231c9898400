# yaml-language-server: $schema=../schemas/tristat.schema.json
# A group's own power and condition. Try `rollunder run`, and `rollunder odds` for the chances of the last step.
game: tristat
name: The drowned bell
tables:
  conditions:
    - { id: deafened, name: Deafened, mark: dizzy, checks: 2 }
  powers:
    - { id: toll, name: Death knell, cost: 15, resist: soul, damage: 4+d6, condition: deafened, rounds: 3 }
cast:
  - { name: Sanni, emblem: woman, body: 6, mind: 7, soul: 5 }
  - { name: Jalo, emblem: priest, body: 7, mind: 5, soul: 8, powers: [mend] }
  - { name: Bell-ringer, emblem: ghost, side: foes, body: 8, mind: 4, soul: 9, powers: [toll] }
steps:
  # The damage is rolled once. Sanni takes 9 and is deafened, and Jalo resists.
  - do: use-power
    by: Bell-ringer
    power: toll
    targets: [Sanni, Jalo]
    dice: { damage: [5], resist: { Sanni: [4, 5], Jalo: [2, 3] } }
  - { do: use-power, by: Jalo, power: mend, targets: [Sanni], dice: { healing: [1, 2, 3] } }
  - { do: use-power, by: Bell-ringer, power: toll, targets: [Sanni, Jalo] }
