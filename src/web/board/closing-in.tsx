import { DoorOpen, Footprints } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Command } from '../../engine/perform.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { ACTION_ICONS } from '../ui/action-icons.ts';
import { Button } from '../ui/button.tsx';
import { moveFacts } from './plan-facts.tsx';
import { insteadOf } from './step.ts';

function looksOf({ do: name }: Command) {
  if (name === 'door') return { icon: DoorOpen, label: 'offer.open-door' } as const;
  if (name === 'end-turn') return { icon: ACTION_ICONS.done, label: 'offer.end-turn' } as const;
  return { icon: Footprints, label: 'board.close-in' } as const;
}

/** In place of an attack on someone who can't be reached this turn. */
export function CloseInButton({ attack }: { readonly attack: Command }): ReactNode {
  const t = useT();
  const { game, state, view, act } = useTable();
  const command = useMemo(() => insteadOf(game, view, attack), [game, view, attack]);
  if (!command) return null;
  const facts = moveFacts(game, game.display.board.plan(state, command)?.move);
  const { icon, label } = looksOf(command);
  return (
    <Button
      variant="primary"
      className="form-submit close-in"
      icon={icon}
      data-next
      data-close-in
      onClick={() => void act(command)}
    >
      <span>
        {t(label)}
        <small>{facts.map(({ text }) => t(text)).join(' · ')}</small>
      </span>
    </Button>
  );
}
