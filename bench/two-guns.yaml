# A good shot with a pair of everything, in a Tri-Stat cast of eight.
game: tristat
cast:
  - name: Gunslinger
    side: heroes
    body: 8
    mind: 8
    soul: 8
    skills: { gun-combat: 3 }
    weapons: [heavy-pistol, heavy-pistol, submachine-gun, submachine-gun]
  - name: Boss
    side: foes
    body: 7
    mind: 7
    soul: 6
    skills: { ranged-defence: 2 }
    armour: [{ value: 4, partial: true }]
  - { name: Partner, side: heroes, body: 7, mind: 6, soul: 6 }
  - { name: Medic, side: heroes, body: 5, mind: 8, soul: 6 }
  - { name: Scout, side: heroes, body: 6, mind: 6, soul: 6 }
  - { name: Gunner, side: foes, body: 7, mind: 5, soul: 5 }
  - { name: Driver, side: foes, body: 6, mind: 6, soul: 5 }
  - { name: Lookout, side: foes, body: 6, mind: 7, soul: 5 }
