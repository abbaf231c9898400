import type { WordList } from './word-list.ts';

/** For the files of every game. */
export const ENDINGS: WordList = {
  words: {
    'end-evening': ['end the evening', 'avsluta kvällen', 'päätä ilta'],
    'begin-evening': ['begin the evening', 'börja kvällen', 'aloita ilta'],
    finale: ['finale', 'final', 'finaali'],
  },
  idOnly: '',
  strays: {},
};
