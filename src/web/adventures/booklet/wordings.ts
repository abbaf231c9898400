import type { Wordings } from '../../../engine/text.ts';

export default {
  'booklet.open': ['Print as a booklet', 'Skriv ut som häfte', 'Tulosta vihkoksi'],
  'booklet.pages': ['What to print', 'Vad som skrivs ut', 'Mitä tulostetaan'],
  'booklet.pages.all': ['Everything', 'Allt', 'Kaikki'],
  'booklet.pages.scenes': ['The GM’s pages', 'Spelledarens sidor', 'Pelinjohtajan sivut'],
  'booklet.pages.handouts': ['Only handouts', 'Bara bladen', 'Vain monisteet'],
  'booklet.for-game': ['An adventure for {{game}}', 'Ett äventyr till {{game}}', 'Seikkailu peliin {{game}}'],
  'booklet.for-gm': ['For the game master', 'Till spelledaren', 'Pelinjohtajalle'],
  'booklet.passed': ['Those who pass', 'De som lyckas', 'Onnistuneille'],
  'booklet.failed': ['Those who fail', 'De som misslyckas', 'Epäonnistuneille'],
  'booklet.heroes-start': ['The heroes start here', 'Här börjar hjältarna', 'Sankarit aloittavat tästä'],
  'booklet.board-size': [
    'The board is {{width}} × {{height}}',
    'Spelplanen är {{width}} × {{height}}',
    'Laudan koko on {{width}} × {{height}}',
  ],
} satisfies Wordings;
