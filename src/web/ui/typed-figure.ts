import { say, type Text } from '../../engine/text.ts';
import { readingsOf } from '../../text/read-number.ts';

type FigureRange = { readonly min: number; readonly max: number; readonly fractions: boolean };

export type TypedFigure = {
  readonly figure?: number;
  readonly problem?: Text;
  /** Whether more typing may mend the problem. */
  readonly unfinished?: boolean;
};

/** The figure exactly as it was typed, or what is wrong with it. */
export function readFigure(text: string, { min, max, fractions }: FigureRange): TypedFigure {
  const readings = readingsOf(text);
  const inRange = readings.filter((each) => each >= min && each <= max);
  const [figure, other] = inRange.filter((each) => fractions || Number.isInteger(each));
  if (other !== undefined) return { problem: 'ui.figure.ambiguous' };
  if (figure !== undefined) return { figure: figure || 0 };
  if (inRange.length > 0) return { problem: 'ui.figure.whole' };
  const [first] = readings;
  const unfinished = first === undefined ? /^[\s+−–,.-]*$/.test(text) : first >= 0 && first < min;
  return { problem: say('ui.figure.range', { min, max }), unfinished };
}
