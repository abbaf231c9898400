import type { Line, Point } from '../../engine/board/types.ts';

/** The same as those of `marks.css`. */
const STROKES = {
  walk: { colour: '#fff', dashes: [] },
  run: { colour: '#ffd84d', dashes: [] },
  'too-far': { colour: '#ff7a6b', dashes: [2, 7] },
  aim: { colour: '#ff8a5c', dashes: [7, 6] },
};

const RINGS = { target: '#e53420', warning: '#ff9d00' };

const LINE_HEIGHT = 20;
const PADDING = 6;

export type Words = { readonly text: string; readonly isBad: boolean };

/** Draws in a board's units, on a canvas that it spreads over the part of the board that is in view. */
export class DragPen {
  private readonly ink: CanvasRenderingContext2D;
  private readonly size: { readonly width: number; readonly height: number };
  private readonly origin: Point;
  private readonly unit: number;
  private readonly colours: Readonly<Record<'own' | 'text' | 'paper' | 'bad', string>>;

  constructor(ink: CanvasRenderingContext2D, boardWidth: number) {
    const { canvas } = ink;
    const [frame, world] = ['.board-frame', '.board-world'].map(
      (name) => canvas.closest(name)?.getBoundingClientRect() ?? new DOMRect(),
    ) as [DOMRect, DOMRect];
    this.ink = ink;
    this.size = frame;
    this.origin = [world.x - frame.x, world.y - frame.y];
    this.unit = world.width / boardWidth;
    Object.assign(canvas.style, {
      left: `${-this.origin[0]}px`,
      top: `${-this.origin[1]}px`,
      width: `${frame.width}px`,
      height: `${frame.height}px`,
    });
    canvas.width = frame.width * devicePixelRatio;
    canvas.height = frame.height * devicePixelRatio;
    ink.scale(devicePixelRatio, devicePixelRatio);
    // The theme's colours are read off properties that a canvas has no other use for.
    const { color, fill, stroke, caretColor, fontFamily } = getComputedStyle(canvas);
    this.colours = { text: color, own: fill, paper: stroke, bad: caretColor };
    Object.assign(ink, {
      font: `700 14px ${fontFamily}`,
      textBaseline: 'middle',
      lineCap: 'round',
      lineJoin: 'round',
    });
  }

  clear(): void {
    this.ink.clearRect(0, 0, this.size.width, this.size.height);
  }

  line(line: Line, kind: keyof typeof STROKES): void {
    const { colour, dashes } = STROKES[kind];
    this.ink.beginPath();
    for (const point of line) this.ink.lineTo(...this.pixelOf(point));
    this.stroke('rgb(20 14 8 / 70%)', 5);
    this.stroke(colour, 2.5, dashes);
  }

  ring(at: Point, radius: number, kind: keyof typeof RINGS): void {
    this.circle(at, radius * this.unit + 6);
    this.stroke(RINGS[kind], 3);
  }

  token(at: Point, radius: number, face: ImageBitmap | undefined): void {
    const size = Math.max(11, radius * this.unit);
    const [x, y] = this.pixelOf(at);
    this.circle(at, size);
    this.ink.fillStyle = this.colours.own;
    this.ink.fill();
    this.ink.save();
    this.ink.clip();
    if (face) this.ink.drawImage(face, x - size, y - size, size * 2, size * 2);
    this.ink.restore();
    this.stroke('#fff', 2.5);
  }

  /** Over a token, `clearance` pixels off, or under it where there is no room. It stays in the window. */
  label(at: Point, radius: number, lines: readonly Words[], clearance: number): void {
    const { ink, size, colours } = this;
    const [x, y] = this.pixelOf(at);
    const away = Math.max(11, radius * this.unit) + clearance;
    const width = Math.max(...lines.map(({ text }) => ink.measureText(text).width)) + 2 * PADDING;
    const height = lines.length * LINE_HEIGHT + 2;
    const left = Math.max(2, Math.min(size.width - width - 2, x - width / 2));
    const top = y - away - height < 0 ? y + away : y - away - height;
    ink.beginPath();
    ink.roundRect(left, top, width, height, 7);
    ink.fillStyle = colours.paper;
    ink.fill();
    this.stroke(colours.text, 1);
    lines.forEach(({ text, isBad }, index) => {
      ink.fillStyle = isBad ? colours.bad : colours.text;
      ink.fillText(text, left + PADDING, top + 2 + (index + 0.5) * LINE_HEIGHT);
    });
  }

  private pixelOf([x, y]: Point): [number, number] {
    return [this.origin[0] + x * this.unit, this.origin[1] + y * this.unit];
  }

  private circle(at: Point, pixels: number): void {
    this.ink.beginPath();
    this.ink.arc(...this.pixelOf(at), pixels, 0, 2 * Math.PI);
  }

  private stroke(strokeStyle: string, lineWidth: number, dashes: readonly number[] = []): void {
    Object.assign(this.ink, { strokeStyle, lineWidth });
    this.ink.setLineDash([...dashes]);
    this.ink.stroke();
  }
}
