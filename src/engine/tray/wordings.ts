import type { Wordings } from '../text.ts';

export default {
  'roll.tray': ['Dice tray', 'Tärningsbricka', 'Noppatarjotin'],
  'tray.gm': ['The GM', 'Spelledaren', 'Pelinjohtaja'],
  // A table's cell. The Finnish group's weapons have a d, so what stands beside them does too.
  'dice.in-row': ['{{before}}d{{after}}', '{{before}}T{{after}}', '{{before}}d{{after}}'],
  'tray.dice_one': ['d{{sides}}', 'T{{sides}}', 'n{{sides}}'],
  'tray.dice_other': ['{{count}}d{{sides}}', '{{count}}T{{sides}}', '{{count}}n{{sides}}'],
  'tray.plus': ['{{before}}+{{term}}', '{{before}}+{{term}}', '{{before}}+{{term}}'],
  'tray.minus': ['{{before}}−{{term}}', '{{before}}−{{term}}', '{{before}}−{{term}}'],
  'event.tray.begins': [
    '{{who}} rolls {{formula}}.',
    '{{who}} slår {{formula}}.',
    '{{who}} heittää {{formula}}.',
  ],
  'event.tray.term': ['{{formula}}: {{total}}.', '{{formula}}: {{total}}.', '{{formula}}: {{total}}.'],
  'event.tray': [
    '{{who}} rolls {{formula}} and gets {{total}}.',
    '{{who}} slår {{formula}} och får {{total}}.',
    '{{who}} heittää {{formula}} ja saa {{total}}.',
  ],
  'refusal.tray.unreadable': [
    '“{{formula}}” can’t be read as dice. Write them like d6, 3d4+2 or 2d6+d4−1.',
    '”{{formula}}” går inte att läsa som tärningar. Skriv som T6, 3T4+2 eller 2T6+T4−1.',
    '”{{formula}}” ei ole noppakaava. Kirjoita esimerkiksi n6, 3n4+2 tai 2n6+n4−1.',
  ],
  'refusal.tray.no-dice': [
    '“{{formula}}” asks for no dice. Roll at least one, as in d6.',
    '”{{formula}}” har noll tärningar. Slå minst en, som i T6.',
    'Kaavassa ”{{formula}}” on nolla noppaa. Heitä ainakin yksi, esimerkiksi n6.',
  ],
  'refusal.tray.too-many': [
    'The tray holds at most {{limit}} dice at a time.',
    'Brickan rymmer högst {{limit}} tärningar åt gången.',
    'Tarjottimelle mahtuu kerralla enintään {{limit}} noppaa.',
  ],
  'refusal.tray.sides': [
    'A die has from 2 to {{limit}} sides.',
    'En tärning har från 2 till {{limit}} sidor.',
    'Nopassa on 2–{{limit}} sivua.',
  ],
  'refusal.tray.too-large': [
    'A number that is added or taken off can be at most {{limit}}.',
    'Ett tal som läggs till eller dras av får vara högst {{limit}}.',
    'Lisättävä tai vähennettävä luku voi olla enintään {{limit}}.',
  ],
  'refusal.tray.too-long': [
    'A formula has at most {{limit}} terms.',
    'En formel har högst {{limit}} termer.',
    'Kaavassa voi olla enintään {{limit}} termiä.',
  ],
} satisfies Wordings;
