import { fangs } from './beasts.ts';
import { bust, fluent } from './fluent.ts';
import {
  both,
  draw,
  type Drawing,
  frown,
  GOLD,
  halves,
  INK,
  line,
  oval,
  placed,
  ring,
  shape,
  shoulders,
  WHITE,
  type Portraits,
} from './pen.ts';
import { cap, head, helmet } from './people.ts';

const SMILE = '#990838';
const BROWS = { light: '#212121', medium: '#593b39', 'medium-dark': '#372128' };
const STERN = line('#6b2230', 1, 'M13 24.8q3-1.2 6 0');

/** A bald head, with its smile and its kind brows taken off. */
const tough = (tone: keyof typeof BROWS): Drawing =>
  draw(
    fluent(`man-bald-${tone}`, { [SMILE]: 'none', [BROWS[tone]]: 'none' }),
    both(line(INK, 1.7, 'M9.3 13.4l4.8 1.8')),
    STERN,
  );

const SHADES = both(
  shape(INK, 'M6 14.3h10v1.4h-1c-.3 3-1.5 4.3-4 4.3s-3.7-1.5-4-4.3H6z'),
  line('#ffffff60', 0.6, 'M9 17.5l1.5-1.8'),
);

const STUBBLE = halves('#241c2230', 'M16 22c-4 0-6 1-9.5-1v3c0 4 3 6 6 6H16');

const shirtAndTie = (tie: string): Drawing =>
  draw(shape(WHITE, 'M11.5 26.2h9L16 33z'), shape(tie, 'M15 26.4h2l.5 6h-3z'));

export const CROOKS: Portraits<'crooks'> = {
  punk: head(
    '#26222e',
    tough('light'),
    shape('#e8308a', 'M13 9.5 10.5 2l3 1.8L14 -.5l2 2.5 2-2.5.5 4.3 3-1.8L19 9.5l-3 1.5z'),
    ring(GOLD, 0.7, 5, 21.5, 1.5),
  ),
  bouncer: draw(
    placed(1.25, 0, -4, shoulders('#26222e')),
    head(
      '#26222e',
      tough('medium-dark'),
      halves(INK, 'M16 26.5h-3l1 4h2'),
      line('#d9d9e0', 0.7, 'M27 18q2 5-1 9'),
    ),
  ),
  'guard-dog': draw(
    shoulders('#2e2a30'),
    both(shape('#2e2a30', 'M8.5 13 8 3.5l6 5z'), shape('#b5702f', 'M9.6 10.5l-.3-4 2.7 2.5z')),
    line('#c9372f', 2.6, 'M9 25q7 4.5 14 0'),
    both(oval('#e6e6ee', 11, 26.2, 0.7), oval('#e6e6ee', 14.3, 27.2, 0.7)),
    halves('#3a353d', 'M16 7.5c-5 0-7.8 3-7.8 7.5 0 4 3 10 7.8 10'),
    halves('#c47d38', 'M16 16c-3 0-4.8 2.5-4.8 5s2 4.3 4.8 4.3'),
    both(oval('#f0a030', 12.3, 14, 1.4, 1.1), oval(INK, 12.5, 14, 0.7)),
    frown(10.6, 11.4, '#c47d38'),
    oval('#6b1826', 16, 22.3, 3.2, 1.6),
    fangs(13.2, 21),
    oval(INK, 16, 18.2, 2.1, 1.4),
  ),
  watchman: draw(
    head(
      '#27466e',
      fluent('old-man-light', { [SMILE]: 'none' }),
      both(shape('#8a8a92', 'M16 22c-3-.8-5 .5-5.5 3 2.5.4 4.5-.2 5.5-1.2z')),
      cap('#27466e', INK),
      oval(GOLD, 16, 5.5, 1.8),
    ),
  ),
  gunman: head(
    '#4a4856',
    halves('#34303f', 'M16 2.5C9 2.5 5.5 7 5.5 14v9c0 5 4 7.5 10.5 7.5'),
    line('#f4c6ad', 6, 'M11 16.5h10'),
    both(oval(WHITE, 12, 17, 2, 1.4), oval(INK, 12.4, 17, 1), line(INK, 1.3, 'M9.5 14.3l4.7 1.6')),
    line('#f4c6ad', 3, 'M14 24.5h4'),
    line('#6b2230', 0.8, 'M14 24.5h4'),
    line('#4a4556', 0.6, 'M11 5v5.5M16 4v6.5M21 5v5.5'),
  ),
  driver: head(
    '#7a4a2a',
    fluent('woman-red-hair-light', { [SMILE]: 'none' }),
    line(SMILE, 1, 'M13.5 24.5q3 .6 5.5-1'),
    cap('#34303f', INK),
    SHADES,
  ),
  enforcer: draw(
    head(
      '#6b1f28',
      tough('light'),
      STUBBLE,
      line('#b8505a', 0.8, 'M22.5 18.5l-2 5M20.5 20l2.5 1M20 22l2.3 1'),
      halves('#26222e', 'M16 2.5 11 1C8 2 7 6 7 10h9'),
      line('#c9372f', 1.8, 'M8 8.6h16'),
      line('#26222e', 2, 'M2.5 10.8h27'),
    ),
    shirtAndTie('#c9372f'),
  ),
  bodyguard: draw(
    head(
      '#26222e',
      fluent('man-medium', { [SMILE]: 'none' }),
      STERN,
      SHADES,
      line('#e6e6ee', 0.7, 'M27 19q2 4-1 8'),
    ),
    shirtAndTie(INK),
  ),
  mercenary: head(
    '#4f5f35',
    tough('medium'),
    STUBBLE,
    both(line('#2f3d1f', 1, 'M8 20.3l4 .6')),
    shape('#a8262e', 'M6 10C4 4 10 1 17 1.5c7 .5 13 5 11.5 10.5L24 10z'),
    line(INK, 1.2, 'M6.5 10.3h18.5'),
    oval(GOLD, 11, 6.3, 1.5),
  ),
  sniper: head(
    '#42532a',
    halves('#5d7238', 'M16 .5C7 .5 2 8 2 18c0 7 5 12 14 13'),
    placed(0.86, 0, 1.5, tough('light')),
    halves('#5d7238', 'M16 2C9 2 5 7 4.5 15 8 11.5 12 10.5 16 10.5'),
    halves('#34402a', 'M16 21 6 22.5c0 5 4 8 10 8.5'),
    oval('#e8443a', 20, 17.3, 3.4),
    ring(INK, 1.2, 20, 17.3, 3.6),
    line(INK, 0.45, 'M20 14v6.6M16.7 17.3h6.6'),
  ),
  'heavy-gunner': draw(
    head(
      '#34303f',
      tough('light'),
      halves('#a8552a', 'M16 26.3c-2 0-3.5 0-4.5-2.8L6.5 21c0 7 3 11 9.5 11'),
      helmet('#4a4f5c', '#2c2f38'),
      both(oval('#f0a030', 12, 7.5, 3, 2), line(INK, 0.8, 'M15 7.5h1M9 7.5l-3.5 1')),
    ),
    line(GOLD, 0.9, 'M7 26l1 2.4M9 26.8l.8 2.4M11 27.6l.6 2.4M25 26l-1 2.4M23 26.8l-.8 2.4M21 27.6l-.6 2.4'),
  ),
  assassin: bust('ninja-light'),
};
