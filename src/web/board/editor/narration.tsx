import type { ReactNode } from 'react';
import type { Board } from '../../../engine/board/types.ts';
import { type Text, words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { stateOf } from './choices.tsx';
import { type Thing, thingAt, thingsOn } from './things.ts';
import type { Spot } from './use-cursor.ts';
import type { Tools } from './use-tools.ts';

function nameOf({ kind, item }: Thing): Text {
  if (kind === 'props') return `draw.prop.${item.kind}`;
  if (kind === 'doors') return `draw.door.${stateOf(item)}.named`;
  if (kind === 'water') return item.current ? 'draw.water.current' : 'draw.water.calm';
  return `draw.tool.${kind}`;
}

type CursorProps = { readonly board: Board; readonly cursor: Spot | undefined };

/** Tells a screen reader where the cursor is, and what is there. */
export function CursorNarration({ board, cursor }: CursorProps): ReactNode {
  const t = useT();
  const units = useTable().game.display.board;
  const under = cursor && thingAt(thingsOn(board), cursor.at, cursor.reach);
  return (
    <output className="visually-hidden">
      {under && `${t(nameOf(under))}, `}
      {cursor && t('board.where', { x: units.length(cursor.at[0]), y: units.length(cursor.at[1]) })}
    </output>
  );
}

/** Tells a screen reader what a tap or Enter did. */
export function WorkNarration({ tools: { points, selected, latest } }: { readonly tools: Tools }): ReactNode {
  const t = useT();
  const said = (
    key: `draw.said.${'selected' | 'drawn' | 'erased'}`,
    thing: Thing | undefined,
  ): string | undefined => thing && t(key, { thing: words(t(nameOf(thing))) });
  return (
    <output className="visually-hidden">
      {points.length > 0
        ? t('draw.said.point', { number: points.length })
        : (said('draw.said.selected', selected) ??
          said('draw.said.drawn', latest?.add?.at(-1)) ??
          said('draw.said.erased', latest?.erase?.[0]))}
    </output>
  );
}
