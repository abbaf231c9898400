import { bust, fluent } from './fluent.ts';
import {
  both,
  draw,
  type Drawing,
  GOLD,
  halves,
  INK,
  line,
  oval,
  placed,
  ring,
  shape,
  shoulders,
  spectacles,
  WHITE,
  type Portraits,
} from './pen.ts';

/** Fluent Emoji's heads have no shoulders. `layers` are drawn on the head's own square, with the eyes at 17. */
export const head = (cloth: string, ...layers: Drawing[]): Drawing =>
  draw(placed(1, 0, 1, shoulders(cloth)), placed(0.8, 0, -1, ...layers));

export const helmet = (fill: string, rim: string): Drawing =>
  draw(
    halves(fill, 'M16 1C8 1 4 6 3.5 13.5 7 12 11 11.6 16 11.6'),
    line(rim, 1.4, 'M3.5 13.2q12.5-3.6 25 0'),
  );

export const cap = (fill: string, peak: string): Drawing =>
  draw(
    halves(fill, 'M16 1.2C9 1.2 5.3 5 5.3 11H16'),
    shape(peak, 'M4.5 12.5c2-4.5 21-4.5 23 0-7-1.3-16-1.3-23 0z'),
  );

const HELMET = draw(
  helmet('#5d7238', '#42532a'),
  oval('#42532a', 11, 6.5, 2.4, 1.4),
  oval('#87914f', 20, 5.5, 2.6, 1.5),
);

const MICROPHONE = draw(
  line(INK, 1.5, 'M23.5 24l1.2 6'),
  shape('#d8352e', 'M21.8 24.5l3.8-.7.5 2.5-3.8.7z'),
  oval('#4a4856', 23.2, 22, 2.2),
);

const CAMERA = draw(
  shape('#2c2a33', 'M11 25h3l.7-1.2h2.6L18 25h3v6H11z'),
  oval('#58b7e8', 16, 27.8, 1.8),
  ring('#c9c9d1', 0.6, 16, 27.8, 2),
);

export const PEOPLE: Portraits<'people'> = {
  person: head('#3c6e8f', fluent('person-medium-light')),
  woman: head('#a8324a', fluent('woman-light')),
  man: head('#3f6f4f', fluent('man-medium')),
  'curly-woman': head('#e0a22a', fluent('woman-curly-hair-medium-dark')),
  'curly-man': head('#b8462e', fluent('man-curly-hair-medium-dark')),
  redhead: head('#2f7a6a', fluent('woman-red-hair-light')),
  'bearded-man': head('#8a3d2c', fluent('man-beard-light', { '#212121': '#7a4a2a', '#433d3d': '#8f5a34' })),
  'blond-woman': head('#33589a', fluent('woman-blonde-hair-light')),
  'bald-man': head('#565463', fluent('man-bald-medium-dark')),
  'headscarf-woman': bust('woman-with-headscarf-medium'),
  'turban-man': head('#33589a', fluent('man-wearing-turban-medium')),
  'old-woman': head('#8a4fa8', fluent('old-woman-light'), spectacles('#8a3d2c', 12, 17, 3)),
  'old-man': head('#6b5a3c', fluent('old-man-medium-light')),
  girl: head('#e0607c', fluent('girl-medium')),
  boy: head('#e08a2a', fluent('boy-medium-light')),
  detective: bust('man-detective-light'),
  'detective-woman': bust('woman-detective-medium-dark'),
  'police-officer': bust('woman-police-officer-medium-light'),
  policeman: bust('man-police-officer-medium-dark'),
  soldier: head('#5d7238', fluent('man-bald-light'), HELMET),
  'soldier-woman': head('#5d7238', fluent('woman-medium'), HELMET),
  doctor: bust('woman-health-worker-medium'),
  nurse: bust('man-health-worker-medium-light'),
  mechanic: bust('man-mechanic-light'),
  'mechanic-woman': bust('woman-mechanic-medium-dark'),
  scientist: bust('woman-scientist-light'),
  'scientist-man': bust('man-scientist-medium-dark'),
  student: bust('student-medium'),
  teacher: head('#2f7a6a', fluent('woman-white-hair-medium'), spectacles('#7a3fb8', 12, 17, 3)),
  hacker: head(
    '#34303f',
    fluent('person-light', { '#212121': '#7a3fb8' }),
    spectacles(INK, 12, 17, 3),
    line(INK, 1.6, 'M4 16C3 -2 29 -2 28 16'),
    both(oval('#2fc4a0', 4, 18, 2.3, 4)),
  ),
  reporter: draw(head('#c99a56', fluent('woman-medium-light')), MICROPHONE),
  'reporter-man': draw(head('#7a6a4a', fluent('man-curly-hair-medium')), CAMERA),
  clerk: bust('man-office-worker-medium'),
  director: bust('woman-office-worker-light'),
  priest: draw(
    head('#26222e', fluent('man-white-hair-light')),
    shape(WHITE, 'M14.3 26.6h3.4v2.2h-3.4z'),
    line(GOLD, 0.6, 'M21.5 27v3M20.4 28h2.2'),
  ),
  hunter: head('#4f5f35', fluent('man-beard-medium-light'), cap('#f0701e', '#b84e10')),
  firefighter: bust('woman-firefighter-light'),
  builder: bust('man-construction-worker-medium'),
  farmer: bust('man-farmer-medium-light'),
  'farmer-woman': bust('woman-farmer-medium'),
  cook: bust('man-cook-medium-dark'),
  artist: bust('woman-artist-light'),
  singer: bust('singer-medium-light'),
  pilot: bust('woman-pilot-medium-dark'),
};
