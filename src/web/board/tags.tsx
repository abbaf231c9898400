import type { ReactNode } from 'react';
import { distance } from '../../engine/board/geometry/plane.ts';
import type { Plan } from '../../engine/board/plan.ts';
import type { Point } from '../../engine/board/types.ts';
import { findCharacter } from '../../engine/cast.ts';
import { toNumber } from '../../engine/odds/fraction.ts';
import type { Command } from '../../engine/perform.ts';
import type { Character } from '../../engine/state.ts';
import { words } from '../../engine/text.ts';
import { isHarmed } from '../../text/chances/odds-words.ts';
import { percentText } from '../../text/chances/percent.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { successFigure } from '../odds/odds-summary.tsx';
import { outcomeLine } from '../odds/power-odds.tsx';
import { useOdds } from '../odds/use-odds.ts';
import { sizeOf } from './token.tsx';

type TagProps = {
  readonly at: Point;
  readonly over?: Character;
  readonly kind: string;
  readonly children: ReactNode;
};

/** In units. A tag goes under its token if it would come nearer than this to another above. */
const ROOMY = 1;

/** Over a spot, but never cut off at the window's side. */
const inView = ([x, y]: Point): string =>
  `clamp(var(--view-left) + 50% + 2px, var(--unit) * ${x}, var(--view-right) - 50% - 2px) calc(var(--unit) * ${y})`;

/** A few words by a spot. The form has them too, so screen readers skip these. */
export function Tag({ at, over, kind, children }: TagProps): ReactNode {
  const { game, state } = useTable();
  const roomAt = (down: number): number =>
    Math.min(
      ROOMY,
      ...state.cast.map((other) =>
        other.at && other !== over ? distance(other.at, [at[0], at[1] + down]) : ROOMY,
      ),
    );
  return (
    <span
      className="board-tag board-label at-point"
      data-tag={kind}
      data-below={at[1] < 2 || (over !== undefined && roomAt(1.2) > roomAt(-1.2))}
      style={{ translate: inView(at), ...(over && sizeOf(game, over)) }}
      aria-hidden
    >
      {children}
    </span>
  );
}

const NOTHING_KNOWN = { waive: [] };

/** More would cover each other and the tokens. The form has everyone's odds. */
const MOST_TAGGED = 4;

/** The chance at the target, or in an area or under a power what each one risks. */
export function OddsTags({ command, plan }: { readonly command: Command; readonly plan: Plan }): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const { state } = useTable();
  const { odds } = useOdds({ command, known: NOTHING_KNOWN });
  if (!odds) return null;
  const isMany =
    plan.area !== undefined ||
    (command.do === 'use-power' && (odds.success === null || plan.aims.length > 1));
  const concerned =
    plan.area?.caught ?? plan.aims.slice(0, isMany ? undefined : 1).map(({ target }) => target);
  if (concerned.length > MOST_TAGGED) return null;
  return concerned.map((id) => {
    const character = findCharacter(state, id);
    const fate = odds.cast.find((each) => each.id === id);
    if (!character?.at || !fate) return null;
    const risk =
      fate.down === '0'
        ? t('odds.mean', { amount: words(translator.number(Math.round(fate.meanHarm))) })
        : t('odds.down', { chance: percentText(translator, toNumber(fate.down)) });
    const fateText = isHarmed(fate) || command.do !== 'use-power' ? risk : outcomeLine(translator, fate);
    const text = isMany ? fateText : odds.success && <b>{successFigure(translator, odds)}</b>;
    return (
      text && (
        <Tag key={id} at={character.at} over={character} kind={isMany ? 'risk' : 'chance'}>
          {text}
        </Tag>
      )
    );
  });
}
