import type { Size } from '../../files/pictures/containers.ts';

/** A square of a picture, in the picture's pixels. `x` and `y` go from the middle of one to the middle of the other. */
export type Crop = {
  readonly x: number;
  readonly y: number;
  readonly side: number;
  /** Quarter turns clockwise, which the picture is given first. */
  readonly turns: number;
};

/** From a detail to the whole sheet, with paper around it. */
export const sidesOf = ({ width, height }: Size): readonly [least: number, most: number] => [
  Math.min(width, height) / 6,
  Math.max(width, height),
];

export const middleOf = ({ width, height }: Size): Crop => ({
  x: 0,
  y: 0,
  side: Math.min(width, height),
  turns: 0,
});

/** The nearest crop that stays on the picture, or has the picture in its middle where it is the wider. */
export function keptOn(size: Size, { x, y, side, turns }: Crop): Crop {
  const [across, down] = turns % 2 === 0 ? [size.width, size.height] : [size.height, size.width];
  const within = (offset: number, length: number): number => {
    const room = Math.max(0, (length - side) / 2);
    return Math.min(room, Math.max(-room, offset));
  };
  return { x: within(x, across), y: within(y, down), side, turns };
}

/** What was in the square stays in it. */
export const turnedOnce = ({ x, y, side, turns }: Crop): Crop => ({
  x: -y,
  y: x,
  side,
  turns: (turns + 1) % 4,
});
