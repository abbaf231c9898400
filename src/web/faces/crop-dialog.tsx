import { Check, RotateCw, ZoomIn } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { refuse } from '../../engine/refusal.ts';
import { PICTURE_LIMITS } from '../../files/pictures/limits.ts';
import { useT } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { turned } from '../pictures/orientation.ts';
import type { Decoded } from '../pictures/prepare.ts';
import { useAddPicture } from '../pictures/use-add-picture.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { type Crop, keptOn, middleOf, sidesOf, turnedOnce } from './crop.ts';

const SIDE = PICTURE_LIMITS.fromSeat.side;

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** On white paper, so that no portrait shows through. */
function paint(ink: CanvasRenderingContext2D, { bitmap, turn }: Decoded, { x, y, side, turns }: Crop): void {
  ink.resetTransform();
  ink.fillStyle = '#fff';
  ink.fillRect(0, 0, SIDE, SIDE);
  ink.imageSmoothingQuality = 'high';
  ink.setTransform(SIDE / side, 0, 0, SIDE / side, SIDE / 2, SIDE / 2);
  ink.translate(-x, -y);
  ink.rotate((turns * Math.PI) / 2);
  ink.transform(turn[0], turn[1], turn[2], turn[3], 0, 0);
  ink.drawImage(bitmap, -bitmap.width / 2, -bitmap.height / 2);
}

type Props = {
  readonly source: Decoded;
  /** Gets the id of the picture, which is stored by then. */
  readonly onDone: (photo: string) => void;
  readonly onClose: () => void;
};

export function CropDialog({ source, onDone, onClose }: Props): ReactNode {
  const t = useT();
  const addPicture = useAddPicture();
  const canvas = useRef<HTMLCanvasElement>(null);
  const finger = useRef<{ x: number; y: number; hasMoved: boolean }>(undefined);
  const [size] = useState(() =>
    turned({ width: source.bitmap.width, height: source.bitmap.height }, source.turn),
  );
  const [crop, setCrop] = useState(() => middleOf(size));
  const [isSending, setSending] = useState(false);
  const [least, most] = sidesOf(size);
  useEffect(() => {
    const ink = canvas.current?.getContext('2d');
    if (ink) paint(ink, source, crop);
  }, [source, crop]);

  /** In widths of the square. */
  const shift = (right: number, down: number): void =>
    setCrop((old) => keptOn(size, { ...old, x: old.x + right * old.side, y: old.y + down * old.side }));

  function drag({ clientX: x, clientY: y, currentTarget: { clientWidth }, isPrimary }: PointerEvent): void {
    const from = finger.current;
    if (!from || !isPrimary || (!from.hasMoved && Math.hypot(x - from.x, y - from.y) < 4)) return;
    finger.current = { x, y, hasMoved: true };
    shift((from.x - x) / clientWidth, (from.y - y) / clientWidth);
  }

  /** A tap brings its spot to the middle. */
  function lift({ clientX, clientY, currentTarget }: PointerEvent): void {
    const { x, y, width } = currentTarget.getBoundingClientRect();
    if (finger.current?.hasMoved === false) shift((clientX - x) / width - 0.5, (clientY - y) / width - 0.5);
    finger.current = undefined;
  }

  function nudge(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    shift(way[0] / 20, way[1] / 20);
  }

  async function send(): Promise<void> {
    setSending(true);
    try {
      const square = await new Promise<Blob | null>((resolve) => canvas.current?.toBlob(resolve));
      onDone((await addPicture(square ?? refuse('picture.undecodable'))).id);
    } finally {
      setSending(false);
    }
  }

  const buttons = (
    <>
      <Button onClick={onClose}>{t('ui.cancel')}</Button>
      <Button variant="primary" icon={Check} disabled={isSending} onClick={() => reporting(t, send)}>
        {t('face.crop.use')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('face.photo')} footer={buttons} onClose={onClose}>
      <button
        type="button"
        className="crop"
        aria-label={t('face.crop.hint')}
        data-repeats
        onPointerDown={({ clientX: x, clientY: y, currentTarget, pointerId }) => {
          currentTarget.setPointerCapture(pointerId);
          finger.current = { x, y, hasMoved: false };
        }}
        onPointerMove={drag}
        onPointerUp={lift}
        onPointerCancel={() => (finger.current = undefined)}
        onKeyDown={nudge}
      >
        <canvas ref={canvas} width={SIDE} height={SIDE} />
      </button>
      <p className="muted small crop-hint" aria-hidden>
        {t('face.crop.hint')}
      </p>
      <div className="row">
        <ZoomIn size={22} aria-hidden />
        <input
          type="range"
          className="grow crop-zoom"
          aria-label={t('face.crop.zoom')}
          value={(100 * Math.log(most / crop.side)) / Math.log(most / least)}
          onChange={({ target }) =>
            setCrop(keptOn(size, { ...crop, side: most * (least / most) ** (target.valueAsNumber / 100) }))
          }
        />
        <Button icon={RotateCw} data-repeats onClick={() => setCrop(turnedOnce)}>
          {t('face.crop.turn')}
        </Button>
      </div>
    </Dialog>
  );
}
