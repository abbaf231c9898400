import type { Wordings } from '../../../engine/text.ts';

export default {
  'event.went.walk': [
    '{{who}} moves {{distance}} dm.',
    '{{who}} förflyttar sig {{distance}} dm.',
    '{{who}} liikkuu {{distance}} dm.',
  ],
  'event.went.run': [
    '{{who}} runs {{distance}} dm.',
    '{{who}} springer {{distance}} dm.',
    '{{who}} juoksee {{distance}} dm.',
  ],
  'event.went.first': [
    '{{who}} moves {{distance}} dm first.',
    '{{who}} förflyttar sig först {{distance}} dm.',
    '{{who}} liikkuu ensin {{distance}} dm.',
  ],
  'event.went.swoop': [
    '{{who}} swoops {{distance}} dm.',
    '{{who}} dyker {{distance}} dm.',
    '{{who}} syöksyy {{distance}} dm.',
  ],
  'event.in-current': [
    '{{who}} is caught by a strong current.',
    '{{who}} hamnar i en stark ström.',
    '{{who}} joutuu voimakkaaseen virtaan.',
  ],
  'event.out-of-current': [
    '{{who}} is out of the current.',
    '{{who}} är ute ur strömmen.',
    '{{who}} pääsee pois virrasta.',
  ],
  'event.shot.distance': [
    'The distance is {{distance}} dm.',
    'Avståndet är {{distance}} dm.',
    'Etäisyys on {{distance}} dm.',
  ],
  'event.shot.cover': [
    '{{target}} is half in cover.',
    '{{target}} är till hälften i skydd.',
    '{{target}} on puoliksi suojassa.',
  ],
  'event.shot.line-of-fire': [
    'In the line of fire: {{names}}.',
    'I skottlinjen: {{names}}.',
    'Tulilinjalla: {{names}}.',
  ],
  'bar.too-far': [
    'It is {{distance}} dm there, and {{who}} can go {{limit}} dm.',
    'Det är {{distance}} dm dit, och {{who}} kommer {{limit}} dm.',
    'Sinne on {{distance}} dm, ja {{who}} pääsee {{limit}} dm.',
  ],
  'bar.swim-first': [
    '{{who}} has to pass a swim check before moving.',
    '{{who}} måste lyckas simma för att kunna förflytta sig.',
    '{{who}} voi liikkua vasta onnistuneen uintiheiton jälkeen.',
  ],
  'bar.no-room': [
    'There is no room beside {{who}}.',
    'Det finns inte plats bredvid {{who}}.',
    '{{who}} on ahtaalla, eikä viereen mahdu.',
  ],
  'refusal.there-already': [
    'Pick a place other than where {{who}} is.',
    'Välj en annan plats än den där {{who}} är.',
    'Valitse muu paikka kuin se, jossa {{who}} on.',
  ],
  'offer.move.on-board': ['Move', 'Förflytta dig', 'Liiku'],
  'ask.keep-turn': ['Move afterwards', 'Förflytta dig efteråt', 'Liiku jälkeenpäin'],
  'ask.own-line-of-fire': [
    'Name those in the line of fire',
    'Välj själv vilka som står i skottlinjen',
    'Valitse itse tulilinjalla olevat',
  ],
  'ask.own-distance': ['Another distance (dm)', 'Annat avstånd (dm)', 'Muu etäisyys (dm)'],
  'pick.as-on-board': ['As on the board', 'Som på spelplanen', 'Kuten laudalla'],
} satisfies Wordings;
