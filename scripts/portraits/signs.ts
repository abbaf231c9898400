import { fluent } from './fluent.ts';
import {
  both,
  draw,
  type Drawing,
  INK,
  line,
  outlined,
  oval,
  placed,
  shape,
  shoulders,
  WHITE,
  type Portraits,
} from './pen.ts';

/** Small enough for its corners to be inside the circle. */
const sign = (name: string): Drawing => placed(0.68, 0, 0, outlined(fluent(name)));

export const SIGNS: Portraits<'signs'> = {
  paw: sign('paw-prints'),
  feather: sign('feather'),
  leaf: sign('maple-leaf'),
  flower: sign('sunflower'),
  spruce: sign('evergreen-tree'),
  waves: sign('water-wave'),
  flame: sign('fire'),
  bolt: sign('high-voltage'),
  star: sign('star'),
  moon: sign('crescent-moon'),
  crown: sign('crown'),
  shield: sign('shield'),
  sword: sign('crossed-swords'),
  bow: sign('bow-and-arrow'),
  hammer: sign('hammer'),
  compass: sign('compass'),
  herb: sign('herb'),
  violin: sign('violin'),
  fist: sign('boxing-glove'),
  pistol: draw(
    shape('#6b4426', 'M19 15h5.5l1.8 9h-5.5z'),
    line('#34303f', 0.9, 'M15 15.5c0 3.5 2 3.5 5 3.5'),
    shape('#4a4856', 'M5.5 10.5h1l.3-1h1l.3 1H25v5.3H13l-.6-1H5.5z'),
    line('#9a98a8', 0.5, 'M7 12h11M20.5 11.7v2M22 11.7v2M23.5 11.7v2'),
  ),
  magnifier: sign('magnifying-glass-tilted-left'),
  'crystal-ball': sign('crystal-ball'),
  // Also the nameless figure that players see of someone hidden, so it is of no species.
  mask: draw(
    shoulders('#4a4856'),
    oval('#4a4856', 16, 15.5, 8.5, 9.5),
    both(shape(INK, 'M16 13.2c-3-2-7-2-10-1.2 0 5 3 7 6 7 2 0 3-1 4-2z'), oval(WHITE, 11.8, 15.3, 2, 1.2)),
  ),
  glasses: sign('glasses'),
  crosshair: sign('bullseye'),
  briefcase: sign('briefcase'),
  medic: sign('stethoscope'),
  wrench: sign('wrench'),
  car: placed(0.78, 0, -3.5, fluent('automobile')),
  eye: sign('eye'),
  bone: sign('bone'),
  skull: sign('skull'),
};
