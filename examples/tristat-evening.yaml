# yaml-language-server: $schema=../schemas/tristat.schema.json
# One evening of Tri-Stat with the heroes of the example campaign: a grenade, shock, a tie in which both
# fall, a burst, a grab and an escape, a car crash, first aid and a day's recovery.
# Every roll is given, so the seed makes no difference: rollunder run examples/tristat-evening.yaml
game: tristat
cast:
  - name: Saara
    emblem: redhead
    side: heroes
    body: 7
    mind: 7
    soul: 5
    skills:
      gun-combat: { level: 2, specialisations: [auto-fire] }
      thrown-weapons: 1
      ranged-defence: 2
      acrobatics: 1
    weapons: [submachine-gun, medium-pistol, grenade]
    armour: [{ kind: ballistic-vest }]
  - name: Reino
    emblem: bearded-man
    side: heroes
    body: 9
    mind: 4
    soul: 5
    traits: { damn-healthy: 1 }
    skills:
      gun-combat: 1
      unarmed-attack: { level: 2, specialisations: [wrestling] }
      unarmed-defence: 2
      ranged-defence: 1
      driving: 2
    weapons: [shotgun, club]
    armour: [{ kind: thick-clothes }]
  - name: Ilona
    emblem: doctor
    side: heroes
    body: 5
    mind: 8
    soul: 6
    skills:
      medical: { level: 2, specialisations: [emergency-response, surgery] }
      gun-combat: { level: 1, specialisations: [pistol] }
      ranged-defence: 2
    weapons: [heavy-pistol, knife]
    armour: [{ kind: concealed-vest }]
  - name: Enforcer
    emblem: enforcer
    side: foes
    body: 7
    mind: 4
    soul: 5
    skills: { gun-combat: 3, unarmed-attack: 1, ranged-defence: 2 }
    weapons: [shotgun, knife]
    armour: [{ kind: thick-clothes }]
  - name: Gunman
    side: foes
    count: 2
    body: 5
    mind: 4
    soul: 3
    traits: { not-so-tough: 1 }
    skills:
      gun-combat: { level: 2, specialisations: [pistol] }
      ranged-defence: 1
    weapons: [heavy-pistol]
steps:
  # The grenade does 21. One gunman dives clear, and shock incapacitates the other for three rounds.
  - do: attack
    by: Saara
    target: Gunman 1
    others: [Gunman 2]
    weapon: grenade
    dice:
      attack: [2, 3]
      damage: [2, 3]
      defence: { Gunman 1: [4, 5], Gunman 2: [1, 1] }
      shock: [3, 3]
  - { do: draw, by: Saara, weapon: submachine-gun }

  # Saara and the enforcer tie on 11, so his shot counts although her burst has already dropped him.
  - do: start-fight
    dice:
      initiative: { Saara: [5], Enforcer: [6], Gunman 2: [6], Reino: [2], Ilona: [1], Gunman 1: [1] }
  - do: attack
    by: Saara
    target: Enforcer
    burst: true
    dice: { attack: [1, 1], defence: [3, 4], damage: [2], critical: [1] }
  - do: attack
    by: Enforcer
    target: Saara
    dice: { attack: [1, 1], defence: [2, 3], damage: [3, 3, 3], critical: [6] }

  # Reino wins the struggle, and so still has his action.
  - { do: grab, by: Gunman 2, target: Reino, dice: { attack: [1, 2], defence: [5, 6] } }
  - { do: escape, by: Reino, dice: { escape: [2, 2], hold: [4, 4] } }
  - do: attack
    by: Reino
    target: Gunman 2
    dice: { attack: [2, 3], defence: [4, 4], damage: [4, 4, 4], shock: [5, 5] }
  - { do: tend, by: Ilona, target: Saara }
  - do: end-fight

  # The getaway ends against a bollard: 48 damage, halved by the driver, the belts and two airbags.
  - do: collision
    speed: 60
    occupants: [Saara, Reino, Ilona]
    driver: Reino
    belts: [Saara, Reino, Ilona]
    airbags: [Saara, Reino]
    dice: { driving: [3, 4], damage: [3, 4, 2, 5, 1, 3] }

  # The first roll wakes Saara, and the second makes her ×4 wound a ×3. A day later all three are well.
  - { do: first-aid, by: Ilona, target: Saara, dice: { medical: [3, 3] } }
  - { do: first-aid, by: Ilona, target: Saara, dice: { medical: [4, 5] } }
  - do: pass-time
    hours: 24
    care: [{ who: Saara, nursed: true }, { who: Reino, nursed: true }]
