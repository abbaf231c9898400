import type { Wordings } from '../text.ts';

/** Each game has these among its own, so that they are fetched with it. */
export default {
  'option.morale': ['Foes who lose heart', 'Motståndare som tappar modet', 'Vastustajien taistelutahto'],
  'option.morale.off': ['They fight to the last', 'De slåss till sista man', 'Taistelevat viimeiseen asti'],
  'option.morale.off.explained': [
    'Only the cautious flee or give up unless the GM says so.',
    'Bara de försiktiga flyr eller ger upp om inte spelledaren säger det.',
    'Vain varovaiset pakenevat tai antautuvat ilman pelinjohtajan päätöstä.',
  ],
  'option.morale.on': ['They may flee or give up', 'De kan fly eller ge upp', 'Voivat paeta tai antautua'],
  'option.morale.on.explained': [
    'When a side has lost its leader or half its number, the GM is asked whether it flees, gives up or fights on.',
    'När en sida har förlorat sin ledare eller halva sin styrka får spelledaren frågan om den flyr, ger upp eller slåss vidare.',
    'Kun osapuoli on menettänyt johtajansa tai puolet väestään, pelinjohtajalta kysytään, pakeneeko se, antautuuko vai jatkaako taistelua.',
  ],

  'morale.foes': ['The foes', 'Motståndarna', 'Vastustajat'],
  'morale.lost.leader': ['Their leader is lost', 'Ledaren är borta', 'Johtaja on menetetty'],
  'morale.lost.half': ['Half of them are lost', 'Hälften är borta', 'Puolet on menetetty'],
  'morale.lost.both': [
    'Their leader and half of them are lost',
    'Ledaren och hälften är borta',
    'Johtaja ja puolet on menetetty',
  ],
  'morale.lost.nothing': ['It is up to the GM', 'Spelledaren avgör', 'Pelinjohtaja päättää'],
  'choice.morale': [
    '{{side}} waver. {{loss}}. What do they do?',
    '{{side}} vacklar. {{loss}}. Vad gör de?',
    '{{side}} horjuvat. {{loss}}. Mitä he tekevät?',
  ],
  'morale.flee': ['They flee', 'De flyr', 'Pakenevat'],
  'morale.give-up': ['They give up', 'De ger upp', 'Antautuvat'],
  'morale.fight-on': ['They fight on', 'De slåss vidare', 'Jatkavat taistelua'],
  'morale.suggested': ['Suggested', 'Förslag', 'Ehdotus'],
  'morale.which-side': ['Which side?', 'Vilken sida?', 'Mikä osapuoli?'],
  'morale.who-returns': ['Who comes back?', 'Vilka kommer tillbaka?', 'Ketkä palaavat?'],

  'event.morale.holds': [
    '{{side}} fight on. {{loss}}.',
    '{{side}} slåss vidare. {{loss}}.',
    '{{side}} jatkavat taistelua. {{loss}}.',
  ],
  'event.morale.breaks': [
    '{{side}} lose heart. {{loss}}.',
    '{{side}} tappar modet. {{loss}}.',
    '{{side}} menettävät rohkeutensa. {{loss}}.',
  ],
  'event.morale.flee_one': ['{{names}} flees.', '{{names}} flyr.', '{{names}} pakenee.'],
  'event.morale.flee_other': ['{{names}} flee.', '{{names}} flyr.', '{{names}} pakenevat.'],
  'event.morale.give-up_one': ['{{names}} gives up.', '{{names}} ger upp.', '{{names}} antautuu.'],
  'event.morale.give-up_other': ['{{names}} give up.', '{{names}} ger upp.', '{{names}} antautuvat.'],
  'event.morale.rejoin_one': ['{{names}} is back.', '{{names}} är med igen.', '{{names}} on taas mukana.'],
  'event.morale.rejoin_other': [
    '{{names}} are back.',
    '{{names}} är med igen.',
    '{{names}} ovat taas mukana.',
  ],

  'condition.fled': ['Has fled', 'Har flytt', 'Paennut'],
  'condition.surrendered': ['Has given up', 'Har gett upp', 'Antautunut'],

  'offer.side-morale': [
    'The foes flee or give up',
    'Motståndarna flyr eller ger upp',
    'Vastustajat pakenevat tai antautuvat',
  ],
  'offer.morale': ['Morale', 'Moral', 'Moraali'],
  'offer.morale.due': [
    '{{loss}}: flee or give up?',
    '{{loss}}: fly eller ge upp?',
    '{{loss}}: pako vai antautuminen?',
  ],
  'offer.run-away': ['Flee the fight', 'Fly ur striden', 'Pakene taistelusta'],
  'offer.surrender': ['Give up', 'Ge upp', 'Antaudu'],
  'offer.rejoin': ['Join in again', 'Var med igen', 'Tule taas mukaan'],
  'offer.bring-back': [
    'Bring back those who fled or gave up',
    'Ta tillbaka dem som flytt eller gett upp',
    'Tuo paenneet ja antautuneet takaisin',
  ],

  'bar.gone': [
    '{{who}} is not in the fight.',
    '{{who}} är inte med i striden.',
    '{{who}} ei ole mukana taistelussa.',
  ],
  'refusal.morale.heroes': [
    'The heroes decide for themselves whether to flee.',
    'Hjältarna bestämmer själva om de ska fly.',
    'Sankarit päättävät itse, pakenevatko.',
  ],
  'refusal.morale.nobody': [
    'Nobody of the side “{{side}}” is in the fight.',
    'Ingen från sidan ”{{side}}” är med i striden.',
    'Kukaan osapuolesta ”{{side}}” ei ole mukana taistelussa.',
  ],
  'refusal.morale.no-names': ['Pick someone first.', 'Välj någon först.', 'Valitse ensin joku.'],
  'refusal.morale.out': [
    '{{who}} is already out of the fight.',
    '{{who}} är redan ute ur striden.',
    '{{who}} on jo poissa taistelusta.',
  ],
  'refusal.morale.not-out': [
    '{{who}} has neither fled nor given up.',
    '{{who}} har varken flytt eller gett upp.',
    '{{who}} ei ole paennut eikä antautunut.',
  ],
} as const satisfies Wordings;
