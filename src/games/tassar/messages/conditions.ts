import type { Wordings } from '../../../engine/text.ts';

export default {
  'conditions.frightened': ['Frightened', 'Rädd', 'Peloissaan'],
  'conditions.dizzy': ['Dizzy', 'Yr', 'Pyörällä päästään'],
  'conditions.spellbound': ['Spellbound', 'Trollbunden', 'Lumottu'],
  'conditions.stuck': ['Stuck', 'Fast', 'Jumissa'],
  'conditions.poisoned': ['Poisoned', 'Förgiftad', 'Myrkytetty'],
  'conditions.chilled': ['Chilled', 'Frusen', 'Viluissaan'],
  'conditions.mending': ['Mending', 'På bättringsvägen', 'Toipumassa'],
  'conditions.curled-up': ['Curled up', 'Hoprullad', 'Kerällä'],
  'conditions.brave': ['Brave', 'Modig', 'Rohkea'],
} satisfies Wordings;
