import './canvas.css';
import { ZoomIn, ZoomOut } from 'lucide-react';
import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
} from 'react';
import type { Board, Point } from '../../engine/board/types.ts';
import { useT } from '../app/language.tsx';
import { IconButton } from '../ui/button.tsx';
import { Camera, TAP_SLOP } from './camera.ts';

/** What a finger or the mouse has taken hold of. It hears nothing if the press turns out to be a tap. */
export type Drag = {
  move(point: Point): void;
  end(point: Point): void;
  /** By Escape, or by a second finger. */
  cancel(): void;
};

type Props = {
  readonly board: Pick<Board, 'width' | 'height'>;
  readonly label: string;
  /** `pixel` is a pixel's length in units, for telling what is near enough. A point may be off the board. */
  readonly onTap?: (point: Point, pixel: number) => void;
  /** Without a `Drag`, the press pans the board. */
  readonly onGrab?: (point: Point, pixel: number) => Drag | undefined;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
  /** What the first view is to show, where the whole board would be too small to play on. */
  readonly frames?: readonly Point[];
  /** Panned into view when they change. */
  readonly follows?: readonly Point[];
  /** In the bar under the board, before the zoom buttons. */
  readonly tools?: ReactNode;
  /** They lie on the board, where the style `--unit` is one unit's length. */
  readonly children: ReactNode;
};

type Press = {
  readonly drag: Drag;
  readonly x: number;
  readonly y: number;
  readonly box: DOMRect;
  hasMoved: boolean;
};

const ZOOM_STEP = 1.5;
const ZOOM_KEYS: Readonly<Record<string, number>> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

/** An old TV's browser has no `translate`. */
const TRANSLATES = globalThis.CSS?.supports('translate', '0') ?? true;

/** For what stands on the board, with the class `at-point`. */
export function styleAt([x, y]: Point): CSSProperties {
  const [left, top] = [`calc(var(--unit) * ${x})`, `calc(var(--unit) * ${y})`];
  return TRANSLATES ? { translate: `${left} ${top}` } : { left, top };
}

/** A board's window: it pans and zooms, and tells of taps and drags in the board's units. It fills its parent. */
export function BoardCanvas(props: Props): ReactNode {
  const { board, label, onTap, onGrab, onKeyDown, frames, follows, tools, children } = props;
  const { width, height } = board;
  const t = useT();
  const frame = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera>(undefined);
  const press = useRef<Press>(undefined);
  const wasDragged = useRef(false);

  const drop = (): void => {
    if (press.current?.hasMoved) press.current.drag.cancel();
    press.current = undefined;
  };

  useLayoutEffect(() => {
    if (!frame.current || !world.current) return undefined;
    const own = new Camera(
      frame.current,
      world.current,
      { width, height },
      () => press.current !== undefined,
    );
    own.frameAll(frames ?? []);
    camera.current = own;
    return () => own.close();
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- later moves must not take the view from the user
  }, [width, height]);

  const followed = JSON.stringify(follows ?? []);
  useEffect(() => {
    if (!press.current) camera.current?.keepInView(JSON.parse(followed) as Point[]);
  }, [followed]);

  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    // React's own listener is passive, and can't keep the page from scrolling under a drag.
    frame.current?.addEventListener('touchmove', (event) => press.current && event.preventDefault(), {
      passive: false,
      signal,
    });
    addEventListener(
      'keydown',
      (event) => {
        if (event.key !== 'Escape' || !press.current) return;
        event.preventDefault();
        drop();
      },
      { signal },
    );
    const follow = (event: globalThis.PointerEvent): void => {
      const held = press.current;
      if (!held || !camera.current || !event.isPrimary) return;
      if (!held.hasMoved && Math.hypot(event.clientX - held.x, event.clientY - held.y) < TAP_SLOP) return;
      if (!held.hasMoved) frame.current?.setPointerCapture(event.pointerId);
      held.hasMoved = wasDragged.current = true;
      held.drag.move(camera.current.pointAt(event, held.box));
    };
    // A drag's moves are kept from React, whose handling of them is a third of a frame's script.
    for (const type of ['pointermove', 'mousemove'] as const)
      addEventListener(type, (event) => press.current && event.stopPropagation(), { capture: true, signal });
    addEventListener('pointermove', follow, { capture: true, signal });
    return () => lifetime.abort();
  }, []);

  const onPointerDown = (event: PointerEvent): void => {
    wasDragged.current = false;
    if (!event.isPrimary) return drop();
    const drag =
      event.button === 0 &&
      camera.current &&
      onGrab?.(camera.current.pointAt(event), 1 / camera.current.scale);
    press.current = drag
      ? {
          drag,
          x: event.clientX,
          y: event.clientY,
          box: event.currentTarget.getBoundingClientRect(),
          hasMoved: false,
        }
      : undefined;
  };
  const onPointerUp = (event: PointerEvent): void => {
    const held = press.current;
    press.current = undefined;
    if (held?.hasMoved && camera.current) held.drag.end(camera.current.pointAt(event));
  };

  return (
    <div className="board-canvas">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- an application takes its own keys */}
      <div
        ref={frame}
        className="board-frame"
        role="application"
        aria-label={label}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- as above
        tabIndex={0}
        {...{ onPointerDown, onPointerUp }}
        onPointerCancel={drop}
        onClick={(event) => {
          // A key's click is at no place, and belongs to the button that has the focus.
          if (camera.current && !wasDragged.current && event.detail > 0 && !event.defaultPrevented)
            onTap?.(camera.current.pointAt(event), 1 / camera.current.scale);
        }}
        onKeyDown={(event) => {
          const factor = event.ctrlKey || event.metaKey ? undefined : ZOOM_KEYS[event.key];
          if (factor) camera.current?.zoomBy(factor);
          else onKeyDown?.(event);
        }}
      >
        <div
          ref={world}
          className="board-world"
          style={{ width: `calc(var(--unit) * ${width})`, height: `calc(var(--unit) * ${height})` }}
        >
          {children}
        </div>
      </div>
      <div className="board-tools">
        {tools}
        <span className="board-zoom" data-repeats>
          <IconButton
            icon={ZoomOut}
            label={t('board.zoom-out')}
            onClick={() => camera.current?.zoomBy(1 / ZOOM_STEP)}
          />
          <IconButton
            icon={ZoomIn}
            label={t('board.zoom-in')}
            onClick={() => camera.current?.zoomBy(ZOOM_STEP)}
          />
        </span>
      </div>
    </div>
  );
}
