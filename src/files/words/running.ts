import type { WordList } from './word-list.ts';

/** For the steps that run an adventure, in every game. */
export const RUNNING: WordList = {
  words: {
    'open-adventure': ['open adventure', 'slå upp äventyr', 'avaa seikkailu'],
    'close-adventure': ['close adventure', 'lägg undan äventyr', 'sulje seikkailu'],
    'start-scene': ['start scene', 'starta scen', 'aloita kohtaus'],
    'show-text': ['show text', 'visa text', 'näytä teksti'],
    'show-person': ['show person', 'visa person', 'näytä henkilö'],
    'show-handout': ['show handout', 'visa blad', 'näytä moniste'],
    spotlight: ['spotlight', 'visa igen', 'näytä uudelleen'],
    'put-away': ['put away', 'lägg undan', 'pane pois'],
    'save-person': ['save person', 'spara person', 'tallenna henkilö'],
    'send-away': ['send away', 'skicka iväg', 'lähetä pois'],
    'take-handout': ['take handout', 'ta tillbaka blad', 'ota moniste pois'],
    'begin-encounter': ['begin encounter', 'börja mötet', 'aloita kohtaaminen'],
    'play-cue': ['play cue', 'spela förberett', 'pelaa valmisteltu'],
    'hand-out-loot': ['hand out loot', 'dela ut byte', 'jaa kohtauksen saalis'],
  },
  idOnly: 'afresh again counts cue handout check recap unless',
  strays: {},
};
