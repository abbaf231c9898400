# yaml-language-server: $schema=../schemas/tassar.schema.json
# Archers across a stream. The board gives each shot its distance, cover and line of fire.
# Try `rollunder run`, `rollunder odds` for the last shot, or `rollunder sim` for the rest of the fight.
game: tassar
name: Archers at the stream
options: { morale: on }
board:
  width: 30
  height: 20
  ground: grass
  # The stream can be waded at the ford, from 14 to 17 dm down.
  water:
    - { area: [[13, 0], [16, 0], [16, 14], [13, 14]], current: true }
    - { area: [[13, 14], [16, 14], [16, 17], [13, 17]] }
    - { area: [[13, 17], [16, 17], [16, 20], [13, 20]], current: true }
  # A garden wall, and a fallen branch on the far bank.
  walls: [[[7, 2], [7, 8]]]
  cover: [[[19, 4], [19, 8]]]
cast:
  - name: Vilja
    at: [5, 6]
    strength: 5
    speed: 7
    knowledge: 7
    toughness: 6
    skills: { ranged: 3, dodge: 2 }
    weapons: [bow, dagger]
  - name: Kotte
    at: [8, 15]
    strength: 8
    speed: 5
    knowledge: 6
    toughness: 7
    skills: { melee: 2, swim: 1 }
    weapons: [axe]
  - name: Rat
    side: foes
    count: 3
    at: [20, 5]
    strength: 5
    speed: 6
    knowledge: 4
    toughness: 5
    skills: { ranged: 3, melee: 2 }
    weapons: [bow, club]
steps:
  - { do: move, by: Kotte, to: [12, 15.5] }
  - { do: attack, by: Rat 2, target: Kotte, defence: none, dice: { attack: [5, 4] } }
  # The wall is in Vilja's way, so she steps out first.
  - { do: attack, by: Vilja, target: Rat 1, to: [9, 9] }
