import { fluent, small } from './fluent.ts';
import {
  both,
  draw,
  type Drawing,
  eye,
  eyes,
  GOLD,
  halves,
  INK,
  line,
  outlined,
  oval,
  PINK,
  placed,
  ring,
  shape,
  shoulders,
  spectacles,
  tilted,
  WHITE,
  type Portraits,
} from './pen.ts';

const CREAM = '#fff1d6';

export const whiskers = (y: number, colour = '#5b4a4f'): Drawing =>
  both(line(colour, 0.35, `M12.2 ${y}l-6.4-1M12.2 ${y + 1}l-6 1.2`));

const smile = (y: number): Drawing => both(line(INK, 0.5, `M16 ${y}v1q-.8 1.3-2.2 .3`));

const teeth = (y: number, width = 1, length = 1.8): Drawing =>
  draw(halves(WHITE, `M16 ${y}h-${width}v${length}H16`), line('#c9b9a6', 0.2, `M16 ${y}v${length}`));

const neckerchief = (fill: string): Drawing => shape(fill, 'M9 24.5h14l.6 2L16 31.5l-7.6-5z');

const mouse = (fur: string, belly: string): Drawing =>
  draw(
    both(oval(fur, 8.6, 9.8, 5.1), oval(PINK, 8.8, 10, 3.4)),
    halves(fur, 'M16 9.2c-5.5 0-8.3 4.6-8.3 8.8 0 4.5 5 8 8.3 8'),
    oval(belly, 16, 22.4, 4.4, 3.5),
    both(oval('#ff8f9a80', 10.6, 20.2, 1.4, 1)),
    eyes(12.6, 17.2, 1.35),
    whiskers(21.6),
    smile(21.8),
    oval('#f2557a', 16, 20.9, 1.4, 1.1),
  );

export const rat = (fur: string, snout: string): Drawing =>
  draw(
    both(oval(fur, 8.8, 8.8, 3.7, 4), oval('#e9939b', 9, 9.1, 2.2, 2.5)),
    halves(fur, 'M16 7.2c-5 0-7.6 3.6-7.8 7.8L6.8 17.5l2 .3-.8 1.8 2.2-.2C12 23 13.5 26 16 26'),
    halves(snout, 'M16 16.5c-1.5 0-2.6 3-3.4 6.3.8 1.9 1.9 3.2 3.4 3.2'),
    whiskers(22.2, INK),
    teeth(24.8, 0.9, 2.3),
    smile(23.3),
    oval('#ef6f86', 16, 22.6, 1.6, 1.25),
  );

export const RAT_EYES = eyes(12.4, 15.2, 1.15);

const squirrel = (fur: string, dark: string, cloth: string): Drawing =>
  draw(
    shape(dark, 'M20 31c9-2 11-9 10.5-15C30 10 26 7.5 23 9.5c-3 2-2 6 0 8z'),
    line(fur, 1.1, 'M26 11.5c2.5 3 2.5 8 0 12'),
    placed(
      1,
      -1.6,
      0.4,
      shoulders(cloth),
      both(
        shape(dark, 'M9 8.5 8 3.6l1.7 1.3.3-2.7 2.6 4.8z'),
        shape(fur, 'M8.8 13c-1-3-.5-6 1-7.6 2.4 1 4 3 4.4 5z'),
        shape('#ffc9a8', 'M10.2 11.5c-.5-1.5-.3-3 .2-4 1.2.8 2 2 2.2 3z'),
      ),
      halves(fur, 'M16 9c-5 0-7.3 3.5-7.5 7.5C7.5 18 7 19 7.2 20.5 8 24 12 25.5 16 25.5'),
      halves(CREAM, 'M16 19c-3-1-6-.5-7.8 3C10 24.5 13 25.5 16 25.5'),
      both(oval(CREAM, 12.4, 16, 2, 2.3)),
      eyes(12.5, 16, 1.35),
      teeth(22, 0.9),
      smile(20.4),
      oval('#5c2f24', 16, 19.6, 1.3, 0.95),
    ),
  );

/** A ring of spines, from one shoulder to the other. */
function spines(fill: string, radius: number, offset: number): Drawing {
  const corners = Array.from({ length: 31 }, (_, index) => {
    const angle = ((index + offset) / 30) * 1.6 * Math.PI - 1.3 * Math.PI;
    const reach = radius - (index % 2) * 3;
    return `${(16 + reach * Math.cos(angle)).toFixed(1)} ${(17 + reach * Math.sin(angle)).toFixed(1)}`;
  });
  return shape(fill, `M${corners.join(' ')}z`);
}

const hedgehog = (outer: string, inner: string, cloth: string): Drawing =>
  draw(
    spines(outer, 14, 0),
    spines(inner, 11.8, 1),
    placed(0.9, 0, 2.4, shoulders(cloth)),
    both(oval('#f3cf9e', 9.2, 13, 2), oval('#e79b86', 9.2, 13, 1.1)),
    halves('#ffe3b8', 'M16 13.5c-1.5-3.5-7.6-3-7.6 4.5 0 4.5 4.6 8 7.6 8'),
    both(oval('#ff8f9a90', 10.9, 20.6, 1.4, 1)),
    eyes(12.6, 17.6),
    smile(22.2),
    oval(INK, 16, 21.3, 1.6, 1.3),
  );

const mole = (fur: string, cloth: string): Drawing =>
  draw(
    shoulders(cloth),
    halves(fur, 'M16 5.5c-6 0-9 5.5-9.2 12C6.6 23 11 25.5 16 25.5'),
    oval('#a79fb5', 16, 19.3, 4.8, 4.2),
    both(line(INK, 0.9, 'M10.7 14.6q1.4-1.5 2.8 0')),
    whiskers(19, '#efe9f5'),
    teeth(21.4, 0.9),
    smile(19.8),
    oval('#ff7f96', 16, 17.8, 2.8, 2.2),
    both(oval('#b83a5c', 15, 18, 0.45, 0.6)),
    both(
      tilted(
        18,
        8,
        25,
        line(CREAM, 1, 'M5.8 23l-.5-2.4M7.4 22.5l-.2-2.7M9 22.5l.2-2.7M10.4 23l.6-2.3'),
        oval('#ffa9b4', 8.1, 24.8, 3.3, 2.8),
      ),
    ),
  );

const hamster = (cloth: string): Drawing =>
  draw(
    shoulders(cloth),
    both(oval('#d9822f', 9.6, 9.2, 3), oval(PINK, 9.8, 9.5, 1.8)),
    halves('#f3a541', 'M16 7.8c-5 0-7.5 3-8 7-2 1.5-3 3.5-3 5.5 0 4 6 5.7 11 5.7'),
    halves(CREAM, 'M16 12c-1 2-1.2 4.5-2.5 5.7-3-1-8-1-8.4 3C5.5 24.5 11 26 16 26'),
    both(oval('#ff8f9a90', 8.8, 21, 1.8, 1.3)),
    eyes(11.8, 15, 1.35),
    teeth(21, 0.85),
    smile(19.4),
    oval('#f2557a', 16, 18.7, 1.25, 0.9),
  );

const badger = (cloth: string): Drawing =>
  draw(
    shoulders(cloth),
    both(oval(WHITE, 8.4, 10, 2.9), oval('#3a3740', 8.6, 10.3, 1.9)),
    halves('#f6f4f0', 'M16 7.5c-6 0-9.5 4.5-10 11C9 22 12.5 26 16 26'),
    both(
      shape('#3a3740', 'M12.8 7.9C10.5 8.6 9 10 8 12c1.5 4 3.5 7.5 6 10 .6-5 .2-10-1.2-14.1z'),
      oval('#8b8794', 11.9, 15.6, 1.6, 1.8),
    ),
    eyes(11.9, 15.6, 1.1),
    smile(23),
    oval(INK, 16, 22, 2, 1.4),
  );

const swimmer = (fur: string, muzzle: string): Drawing =>
  draw(
    shoulders(fur),
    oval(muzzle, 16, 31, 5.5, 6),
    both(oval(fur, 7.8, 10.8, 2.2), oval('#4d2c22', 8, 11, 1.1)),
    oval(fur, 16, 16.4, 9.8, 8.8),
    both(oval(muzzle, 13.4, 20.4, 4.4, 3.6)),
    eyes(11.8, 14.6),
    oval(INK, 16, 18, 2.1, 1.4),
  );

export const FOREST_FOLK: Portraits<'woodland'> = {
  mouse: draw(shoulders('#3f8f4f'), neckerchief(GOLD), mouse('#8f859c', '#f1ecf5')),
  'wood-mouse': draw(shoulders('#3173b8'), neckerchief('#f4f0e4'), mouse('#b9793f', CREAM)),
  'grandma-mouse': draw(
    shoulders('#8a4fa8'),
    both(line(CREAM, 1.3, 'M8.5 25.5 16 31')),
    oval('#e8607c', 16, 30, 1.3),
    mouse('#bdb6c4', WHITE),
    oval('#e6e2ea', 16, 6.2, 2.9, 2.6),
    line('#b0703a', 0.55, 'M12 4.2l8.5 2.6'),
    halves(WHITE, 'M16 8.2c-4 0-6.6 2.6-7.4 6.2 3.5-.2 6.2-1.5 7.4-3.6'),
    spectacles('#a8741a', 12.6, 17.2, 2.4),
  ),
  'mouse-child': placed(
    0.86,
    0,
    2.6,
    shoulders('#f2c12e'),
    mouse('#d2a679', CREAM),
    shape('#e0403a', 'M11 11.5c0-4 2-6 5-6s5 2 5 6z'),
    line(WHITE, 1.7, 'M11.3 11.5h9.4'),
    oval(WHITE, 16, 4.6, 1.7),
  ),
  rat: draw(shoulders('#2f6f9f'), rat('#857a78', '#c4b8b0'), RAT_EYES),
  'white-rat': draw(shoulders('#7a4ea3'), rat('#faf6f2', '#e6d8d2'), RAT_EYES),
  'rat-ferryman': draw(
    shoulders('#27466e'),
    line(WHITE, 0.9, 'M6 28h20M4 30.5h24'),
    rat('#8d7461', '#cdb9a3'),
    RAT_EYES,
    halves(GOLD, 'M16 4c-3.5 0-5.2 2-5.5 5L7 12.6c3-.9 6-1.2 9-1.2'),
    line('#d49a12', 0.6, 'M10.7 9q5.3-1.2 10.6 0'),
  ),
  squirrel: squirrel('#e06a26', '#a8431a', '#3f8f4f'),
  'grey-squirrel': squirrel('#938f9c', '#5f5b69', '#c2413a'),
  hedgehog: hedgehog('#4f3226', '#7d5238', '#c2413a'),
  'hedgehog-healer': draw(
    hedgehog('#6b6470', '#a39ca8', '#3f8f4f'),
    line('#4c9a3f', 1.2, 'M8 11q8-6 16 0'),
    both(oval(WHITE, 10.4, 9.4, 1.7), oval(GOLD, 10.4, 9.4, 0.7)),
    oval('#ff7f96', 16, 7.8, 2),
    oval(GOLD, 16, 7.8, 0.8),
  ),
  mole: mole('#5c556b', '#b5702f'),
  'grandpa-mole': draw(
    mole('#716b7d', '#3f6f4f'),
    both(oval('#dff3ff70', 12.1, 14.2, 2.4), line(WHITE, 1.2, 'M9.8 10.9l3.4-.5')),
    spectacles(GOLD, 12.1, 14.2, 2.4),
    both(shape(WHITE, 'M16 19.8c-2-.6-4.5 0-5.5 3 2.5.3 4.7-.6 5.5-1.8z')),
    shape('#8a5a36', 'M8.5 9C9 5 12 3.6 16 3.6S23 5 23.5 9z'),
    line('#5f3b22', 1.2, 'M8.3 8.9h15.4'),
  ),
  hamster: hamster('#2f8f8a'),
  'hamster-baker': draw(
    placed(0.92, 0, 2, hamster('#f4f0e4'), neckerchief('#d8403a')),
    both(oval(WHITE, 12, 6.4, 2.9)),
    oval(WHITE, 16, 5.2, 3.2),
    shape(WHITE, 'M11.2 7h9.6v5h-9.6z'),
    line('#d9d3c7', 0.5, 'M11.4 9.8h9.2'),
  ),
  badger: badger('#6f6b78'),
  'badger-mayor': draw(
    placed(0.92, 0, 1.8, badger('#a02c3a')),
    line(GOLD, 1, 'M9 26q7 5.5 14 0'),
    oval(GOLD, 16, 29.2, 1.7),
    shape('#2c2833', 'M11.5 10 11 2.8h10l-.5 7.2z'),
    line('#c2413a', 1.4, 'M12 8.4h8'),
    line('#2c2833', 1.4, 'M9.3 10.2h13.4'),
    ring(GOLD, 0.55, 19.8, 17.4, 2.2),
  ),
  otter: draw(swimmer('#7d4c35', '#f3dcb8'), whiskers(20), smile(19.4)),
  beaver: draw(swimmer('#a2633c', '#d9a870'), teeth(21, 1.7, 3.8), smile(19.4)),
  rabbit: draw(shoulders('#d8703a'), placed(0.85, 0, -0.5, fluent('rabbit-face', { '#cdc4d6': '#faf6f2' }))),
  frog: small(fluent('frog', { '#00d26a': '#3aa648' })),
  toad: small(
    fluent('frog', { '#00d26a': '#8a7440', '#fcd53f': '#dcc890', '#fff478': '#f09a36' }),
    both(oval('#66532a', 6, 16.5, 0.9), oval('#66532a', 9.5, 15.2, 0.7), oval('#66532a', 12.5, 16.8, 0.8)),
  ),
  lizard: small(fluent('lizard', { '#00d26a': '#2f8f3f' })),
  turtle: placed(0.88, 0, -5, fluent('turtle')),
  duck: placed(1.25, 6, 5.5, fluent('duck')),
  bird: draw(
    shape('#8a6440', 'M8.5 15c0-5.5 3.5-9 8.5-9 5.5 0 8 4 8.5 8.5C29 18 32 24 32 33H9c-3-6-2.5-12-.5-18z'),
    shape('#f4ece0', 'M7.1 23c4-2 8-3 12-4 0 5 1 10 4 14H9c-1.6-3.5-2.1-6.5-1.9-10z'),
    shape('#f0762a', 'M8.5 15c0-3 1-5.3 3-6.8 5 0 8.5 3.5 8.5 9.3 0 6-6 10-12.8 8-.7-3.5 0-7 1.3-10.5z'),
    line('#5f4228', 0.8, 'M23 20q0 6 3 10'),
    shape('#4a3a30', 'M9.5 11.5 4 13.6l5.5 1.6z'),
    eye(14, 12.4),
  ),
  chick: small(outlined(fluent('hatching-chick'))),
  bat: small(fluent('bat')),
  bee: small(fluent('honeybee')),
  ladybird: small(fluent('lady-beetle')),
  butterfly: small(fluent('butterfly')),
  ant: small(fluent('ant', { '#635994': '#8f3a24', '#533566': '#4a1d14' })),
  bug: small(fluent('beetle', { '#00d26a': '#1f9a5a', '#14a085': '#14594f' })),
  snail: small(fluent('snail')),
  worm: small(outlined(fluent('worm'))),
  fish: small(fluent('fish')),
};
