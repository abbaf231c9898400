import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { Board, Point } from '../../engine/board/types.ts';

/** Pixels to a unit: the nearest view, one with room for names, and one in which a token can be told and tapped. */
const CLOSEST = 96;
const NAMES_FIT = 44;
const COMFORTABLE = 26;

/** From this many pixels to a unit, the whole board is shown at first. */
const PLAYABLE = 20;

/** In pixels: room for a token at the very edge, and for one that is kept in view. */
const RIM = 10;
const MARGIN = 36;

export const TAP_SLOP = 6;

/** A mouse wheel goes by notches, straight up and down. Anything finer is two fingers on a trackpad. */
const isScrolling = ({ ctrlKey, deltaMode, deltaX, deltaY }: WheelEvent): boolean =>
  !ctrlKey && deltaMode === 0 && (deltaX !== 0 || Math.abs(deltaY) < 50);

/** Pans and zooms `world` within `frame`. It sets styles itself, so that nothing is drawn again on the way. */
export class Camera {
  private readonly frame: HTMLElement;
  private readonly size: Pick<Board, 'width' | 'height'>;
  private readonly behaviour = zoom<HTMLElement, unknown>();
  private readonly lifetime = new AbortController();
  private readonly observer = new ResizeObserver(() => this.resize());
  /** Pixels to a unit, with the whole board in view. */
  private fit = 0;
  /** The frame's, in pixels, as it was last measured. */
  private middle: [number, number] = [0, 0];

  constructor(frame: HTMLElement, world: HTMLElement, size: Camera['size'], isHolding: () => boolean) {
    this.frame = frame;
    this.size = size;
    this.behaviour
      .clickDistance(TAP_SLOP)
      .extent(() => [
        [RIM, RIM],
        [frame.clientWidth - RIM, frame.clientHeight - RIM],
      ])
      .wheelDelta(({ deltaY, deltaMode, ctrlKey }: WheelEvent) =>
        Math.max(-0.3, Math.min(0.3, -deltaY * (deltaMode === 0 ? 0.002 : 0.05) * (ctrlKey ? 6 : 1))),
      )
      .filter((event: MouseEvent | TouchEvent) => {
        if (event instanceof WheelEvent) return !isScrolling(event);
        // With the whole board in view, one finger scrolls the page.
        if ('touches' in event) return event.touches.length > 1 || (!isHolding() && !this.isWhole);
        return !isHolding() && event.button < 2;
      })
      .on('zoom', ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) => {
        world.style.translate = `${x}px ${y}px`;
        world.style.setProperty('--unit', `${k}px`);
        frame.dataset['view'] = k < NAMES_FIT ? 'far' : 'near';
        frame.dataset['whole'] = String(this.isWhole);
      })
      .on('end', ({ transform: { x } }: D3ZoomEvent<HTMLElement, unknown>) => {
        world.style.setProperty('--view-left', `${-x}px`);
        world.style.setProperty('--view-right', `${frame.clientWidth - x}px`);
      });
    select(frame).call(this.behaviour).on('dblclick.zoom', null);
    frame.addEventListener(
      'wheel',
      (event) => {
        if (!isScrolling(event) || this.isWhole) return;
        event.preventDefault();
        this.panBy(-event.deltaX, -event.deltaY);
      },
      { passive: false, signal: this.lifetime.signal },
    );
    this.resize();
    this.observer.observe(frame);
  }

  /** In pixels to a unit. */
  get scale(): number {
    return zoomTransform(this.frame).k;
  }

  private get isWhole(): boolean {
    return this.scale <= this.fit * 1.001;
  }

  /** A drag gives the frame's corner, since asking for it has the page laid out on every move. */
  pointAt(
    { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>,
    { left, top }: DOMRect = this.frame.getBoundingClientRect(),
  ): Point {
    return zoomTransform(this.frame).invert([clientX - left, clientY - top]);
  }

  zoomBy(factor: number): void {
    this.behaviour.scaleBy(select(this.frame), factor);
  }

  /** Comes near enough to play, as far as all of these stay in view. */
  frameAll(points: readonly Point[]): void {
    if (points.length === 0) return;
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    const { clientWidth, clientHeight } = this.frame;
    const fits = Math.min(
      (clientWidth - 2 * MARGIN) / (right - left),
      (clientHeight - 2 * MARGIN) / (bottom - top),
    );
    // A wide board in a tall frame would be small, with empty room above and below.
    const filling = (clientHeight - 2 * RIM) / this.size.height;
    const isCramped = this.fit < COMFORTABLE && filling > this.fit * 1.4;
    const wanted = Math.min(isCramped ? Math.max(COMFORTABLE, filling) : COMFORTABLE, fits);
    // Losing the board's edges isn't worth a slightly nearer view.
    const keepsWhole = (this.fit >= PLAYABLE && !isCramped) || wanted < this.fit * 1.25;
    this.behaviour.scaleTo(select(this.frame), keepsWhole ? this.fit : wanted);
    this.behaviour.translateTo(select(this.frame), (left + right) / 2, (top + bottom) / 2);
  }

  /** Pans no more than it takes. The last of them matters most. */
  keepInView(points: readonly Point[]): void {
    const shift = (at: number, room: number): number => Math.min(Math.max(at, MARGIN), room - MARGIN) - at;
    for (const point of points) {
      const [x, y] = zoomTransform(this.frame).apply([...point]);
      this.panBy(shift(x, this.frame.clientWidth), shift(y, this.frame.clientHeight));
    }
  }

  close(): void {
    this.lifetime.abort();
    this.observer.disconnect();
    select(this.frame).on('.zoom', null).property('__zoom', zoomIdentity);
  }

  private panBy(x: number, y: number): void {
    this.behaviour.translateBy(select(this.frame), x / this.scale, y / this.scale);
  }

  private resize(): void {
    const { frame, size, behaviour } = this;
    const wasWhole = this.fit === 0 || this.isWhole;
    const fit = Math.min(
      (frame.clientWidth - 2 * RIM) / size.width,
      (frame.clientHeight - 2 * RIM) / size.height,
    );
    if (fit <= 0) return;
    const [x, y] = zoomTransform(frame).invert(this.middle);
    this.fit = fit;
    this.middle = [frame.clientWidth / 2, frame.clientHeight / 2];
    behaviour.scaleExtent([fit, Math.max(fit, CLOSEST)]).translateExtent([
      [0, 0],
      [size.width, size.height],
    ]);
    behaviour.scaleTo(select(frame), wasWhole ? fit : this.scale);
    behaviour.translateTo(select(frame), x, y);
  }
}
