export default {
  'sheet.tassar.attributes': 'Attributes',
  'sheet.tassar.attribute': 'Attr.',
  'sheet.tassar.with-species': 'With species {{amount}}',
  'sheet.tassar.species.kept':
    'The figures are left as they were. The change of species would make them {{changes}}.',
  'sheet.tassar.species.apply': 'Change them',
  'sheet.tassar.species.moved': 'This species can’t have every figure, so these have changed: {{changes}}.',
  'sheet.tassar.size': 'Size {{size}}',
  'sheet.tassar.anywhere': 'Free',
  'sheet.tassar.chance': 'Chance',
  'sheet.tassar.chance-of': 'Chance: {{name}}',
  'sheet.tassar.in-armour': 'In armour',
  'sheet.tassar.skills.hint':
    'The chance follows from the level. Type the one on your sheet, before armour, and that wins.',
  'sheet.tassar.stand-in':
    'Chances that aren’t typed in rest on stand-in figures, until the book’s are entered under Rules.',
  'sheet.tassar.attack-value': 'Attack value {{value}}',
  'sheet.tassar.range': '{{range}} dm',
  'sheet.tassar.two-handed': 'Two-handed',
  'sheet.tassar.shield-clash': 'A shield and a two-handed weapon don’t go well together.',
  'sheet.tassar.belongings': 'Home and equipment',
  'sheet.tassar.written-money': 'Money, as written',
  'sheet.tassar.other': 'Other',
};
