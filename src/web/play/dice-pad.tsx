import { Delete } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Dice, rollOf } from '../../engine/dice.ts';
import { useT } from '../app/language.tsx';
import { IconButton } from '../ui/button.tsx';
import { DiceRoll, DieFace } from '../ui/dice.tsx';
import { useKeys } from '../ui/use-keys.ts';

type Props = {
  readonly dice: Dice;
  /** Whether the digit keys go to this pad. */
  readonly takesKeys: boolean;
  readonly onRolled: (faces: number[]) => Promise<boolean>;
};

type Entry = {
  readonly faces: readonly number[];
  enter(this: void, face: number): void;
  takeBack(this: void): void;
};

/** Real dice are entered face by face, never as a total, because doubles matter. */
export function useDiceEntry({ dice: { count, sides }, takesKeys, onRolled }: Props): Entry {
  const [faces, setFaces] = useState<number[]>([]);
  const enter = (face: number): void => {
    if (faces.length >= count) return;
    const entered = [...faces, face];
    setFaces(entered);
    if (entered.length === count) void onRolled(entered).then(() => setFaces([]));
  };
  const takeBack = (): void => setFaces(faces.slice(0, -1));
  useKeys((event: KeyboardEvent) => {
    const isTyping = event.target instanceof Element && event.target.closest('input, textarea');
    const busy = isTyping || document.querySelector('dialog[open]');
    if (!takesKeys || busy || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Backspace') takeBack();
    else if (Number(event.key) >= 1 && Number(event.key) <= sides) enter(Number(event.key));
  });
  return { faces, enter, takeBack };
}

type FacesProps = { readonly dice: Dice; readonly onTap: ((face: number) => void) | undefined };

/** Without `onTap` they only keep their place. */
export function Faces({ dice: { count, sides }, onTap }: FacesProps): ReactNode {
  return (
    <div className="dice-pad" data-count={count} data-repeats>
      {Array.from({ length: sides }, (_, index) => index + 1).map((face) => (
        <button
          key={face}
          type="button"
          aria-label={String(face)}
          data-face={face}
          disabled={!onTap}
          onClick={() => onTap?.(face)}
        >
          <DieFace face={face} sides={sides} size={46} decorative />
        </button>
      ))}
    </div>
  );
}

export function DicePad(props: Props): ReactNode {
  const t = useT();
  const { faces, enter, takeBack } = useDiceEntry(props);
  const { count, sides } = props.dice;
  return (
    <>
      <Faces dice={props.dice} onTap={enter} />
      {count > 1 && (
        <div className="dice-entered" data-repeats>
          <span className="muted small" aria-live="polite">
            {t('play.tap-dice', { count: count - faces.length })}
          </span>
          {faces.length > 0 && <DiceRoll roll={rollOf(sides, faces)} />}
          {faces.length > 0 && (
            <IconButton icon={Delete} label={t('play.take-back-die')} onClick={takeBack} />
          )}
        </div>
      )}
    </>
  );
}
