import { BellRing } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { listOf, say, type Text } from '../../engine/text.ts';
import { toast } from '../ui/toast.tsx';
import { useT } from './language.tsx';
import { type TableInPlay, useTable } from './table-context.ts';
import { waitingAt } from './waiting.ts';

/** What the table wants of this seat just now. */
export function wantedOf(table: TableInPlay): Text | undefined {
  const { game, state, view } = table;
  const { front } = waitingAt(table);
  const asked = [...new Set(front.flatMap(({ questions }) => questions.map(({ by }) => by)))];
  const names = (ids: readonly string[]): Text => listOf(ids.map((who) => ({ who })));
  const characters = asked.filter((by) => by !== undefined);
  if (characters.length > 0) return say('app.answer-for', { names: names(characters) });
  if (asked.length > 0) return 'app.answer';
  const { seat } = view;
  const up = seat.role === 'gm' ? [] : game.rules.acting(state).filter((id) => seat.characters.includes(id));
  return up.length > 0 && front.length === 0 ? say('app.your-turn', { names: names(up) }) : undefined;
}

/** Calls someone who is on another screen, or behind a dialog, back to the table. It takes the title's place. */
export function Summons(): ReactNode {
  const t = useT();
  const table = useTable();
  const screen = useLocation()[0].split('/')[1];
  const wanted = wantedOf(table);
  const call = wanted === undefined ? undefined : t(wanted);
  const { isGm } = table;
  useEffect(() => {
    // The GM's own dialog is still open for a moment when what it sent comes back.
    if (call !== undefined && !isGm && document.querySelector('dialog[open]')) toast(call);
  }, [call, isGm]);
  const isShownHere = screen === 'play' || (screen === 'camp' && waitingAt(table).front.length > 0);
  if (call === undefined || isShownHere) return null;
  return (
    <Link className="button button-primary summons" to="/play" data-summons>
      <BellRing size={19} aria-hidden />
      <span className="truncate">{call}</span>
    </Link>
  );
}
