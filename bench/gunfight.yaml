# Four against four in Tri-Stat, with bursts, reloading and shock.
game: tristat
cast:
  - name: Aino
    side: heroes
    body: 7
    mind: 8
    soul: 4
    skills: { gun-combat: 2, ranged-defence: 1 }
    weapons: [submachine-gun]
  - name: Eero
    side: heroes
    body: 8
    mind: 5
    soul: 6
    skills: { gun-combat: 2, ranged-defence: 1 }
    weapons: [shotgun]
    armour: [{ value: 4, partial: true }]
  - name: Kaisa
    side: heroes
    body: 5
    mind: 8
    soul: 7
    skills: { gun-combat: 3, ranged-defence: 2 }
    weapons: [heavy-pistol]
  - name: Matti
    side: heroes
    body: 6
    mind: 6
    soul: 6
    skills: { gun-combat: 2, ranged-defence: 1 }
    weapons: [hunting-rifle]
    armour: [{ value: 1, partial: true }]
  - name: Boss
    side: foes
    body: 7
    mind: 7
    soul: 6
    skills: { gun-combat: 3, ranged-defence: 2 }
    weapons: [heavy-pistol]
    armour: [{ value: 4, partial: true }]
  - name: Gunner
    side: foes
    body: 7
    mind: 5
    soul: 5
    skills: { gun-combat: 2, ranged-defence: 1 }
    weapons: [assault-rifle]
  - name: Driver
    side: foes
    body: 6
    mind: 6
    soul: 5
    skills: { gun-combat: 2, ranged-defence: 2 }
    weapons: [medium-pistol]
  - name: Lookout
    side: foes
    body: 6
    mind: 7
    soul: 5
    skills: { gun-combat: 1, ranged-defence: 1 }
    weapons: [submachine-gun]
    armour: [{ value: 1, partial: true }]
