# yaml-language-server: $schema=../schemas/tassar.schema.json
# One adventure with the heroes of the example campaign: a supported check, an ambush, a fight with a flyer,
# a serious injury, a chase that ends in a crash, a night in camp, and experience spent.
# Every roll is given, so the seed makes no difference: rollunder run examples/tassar-adventure.yaml
game: tassar
cast:
  - name: Tuva
    side: heroes
    species: mouse
    strength: 7
    speed: 6
    knowledge: 5
    toughness: 6
    skills: { melee: 3, fencing: 4, dodge: 1, hide: 1, swim: 1 }
    weapons: [sword]
    armour: light
    shield: buckler
  - name: Kotte
    side: heroes
    species: hedgehog
    strength: 8
    speed: 5
    knowledge: 6
    toughness: 7
    skills: { melee: 2, brawling: 2, cooking: 3, swim: 1 }
    weapons: [axe, stone]
  - name: Vilja
    side: heroes
    species: squirrel
    strength: 5
    speed: 7
    knowledge: 7
    toughness: 6
    skills: { ranged: 2, melee: 2, dodge: 2, hide: 2, first-aid: 3, medicine: 2 }
    weapons: [bow, dagger]
  - name: Rat captain
    side: foes
    strength: 7
    speed: 6
    knowledge: 5
    toughness: 6
    skills: { melee: 2, fencing: 3 }
    weapons: [rapier]
    armour: light
  - name: Magpie
    side: foes
    strength: 5
    speed: 7
    knowledge: 6
    toughness: 5
    size: 2
    flies: true
    skills: { melee: { chance: 7 }, fly: { chance: 8 } }
    weapons: [peck]
steps:
  # A fallen branch blocks the bridge. Kotte lifts it, and only just, thanks to Tuva.
  - do: check
    by: Kotte
    attribute: strength
    helpers: [Tuva, Vilja]
    dice: { support: [2, 2, 5, 6], check: [4, 6] }

  # The branch was put there on purpose, and Kotte has his paws full.
  - do: start-fight
    surprised: [Kotte]
    dice: { initiative: [3, 2, 4, 3, 6] }
  - do: attack
    by: Magpie
    target: Tuva
    defence: fencing
    dice: { fly: [2, 3], defence: [3, 4], attack: [1, 2] }
  - do: attack
    by: Vilja
    target: Magpie
    distance: 10
    dice: { speed: [3, 4], attack: [1, 2] }
  - do: attack
    by: Tuva
    target: Magpie
    dice: { speed: [2, 4], attack: [3, 4], faint: [3, 4] }
  - do: attack
    by: Rat captain
    target: Kotte
    dice: { attack: [2, 2], injury: [4, 5], toughness: [1, 3], weeks: [2], body-part: [3] }
  - do: snap-out
    by: Kotte
    dice: { surprise: [5, 6] }

  # Vilja runs for it, and Tuva pushes off on a roller skate with Kotte on board.
  - do: start-chase
    by: Vilja
    travel: [{ who: Tuva, mode: vehicle }]
    passengers: [{ who: Kotte, carrier: Tuva }]
    dice: { initiative: { Tuva: [1], Vilja: [5], Rat captain: [1] } }
  - do: manoeuvre
    by: Vilja
    manoeuvre: disrupt
    target: Rat captain
    dice: { resist: [3, 4], manoeuvre: [2, 3] }
  - do: manoeuvre
    by: Tuva
    manoeuvre: escape
    target: Rat captain
    dice: { resist: [1, 2], manoeuvre: [4, 5] }
  - do: snap-out
    by: Kotte
    dice: { surprise: [1, 2] }
  - do: end-turn
    by: Kotte
  # The captain tries a short cut, and meets a gatepost. That starts a fight, but he has had enough.
  - do: manoeuvre
    by: Rat captain
    manoeuvre: trick
    target: Tuva
    dice: { resist: [3, 4], manoeuvre: [4, 5], crash: [5, 6], initiative: [1, 1, 1, 1] }
  - do: set-status
    who: Rat captain
    absent: surrendered

  # By morning every wound has healed, but Kotte's arm needs two weeks.
  - do: camp
    firstAid: Vilja
    cook: Kotte
    carer: Vilja
    hours: 8
    dice: { first-aid: [2, 3, 5, 6], healing: [2], cooking: [3, 4] }
  - do: award-experience
  - do: improve
    by: Vilja
    skill: ranged
