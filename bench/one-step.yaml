# The smallest file of use: what `rollunder run` costs with it is its start.
game: tassar
cast:
  - { name: Vide, strength: 6, speed: 6, knowledge: 5, toughness: 6, skills: { melee: 2 }, weapons: [sword] }
  - { name: Shrew, side: foes, strength: 4, speed: 6, knowledge: 3, toughness: 4 }
steps:
  - { do: attack, by: Vide, target: Shrew }
