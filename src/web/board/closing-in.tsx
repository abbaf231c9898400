import { DoorOpen, Footprints } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Command } from '../../engine/perform.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { moveFacts } from './plan-facts.tsx';
import { stepTowards } from './step.ts';

/** In place of an attack on someone who can't be reached this turn. */
export function CloseInButton({ attack }: { readonly attack: Command }): ReactNode {
  const t = useT();
  const { game, state, act } = useTable();
  const command = useMemo(() => stepTowards(game, state, attack), [game, state, attack]);
  if (!command) return null;
  const facts = moveFacts(game, game.display.board.plan(state, command)?.move);
  return (
    <Button
      variant="primary"
      className="form-submit close-in"
      icon={command.do === 'door' ? DoorOpen : Footprints}
      data-next
      data-close-in
      onClick={() => void act(command)}
    >
      <span>
        {t(command.do === 'door' ? 'offer.open-door' : 'board.close-in')}
        <small>{facts.map(({ text }) => t(text)).join(' · ')}</small>
      </span>
    </Button>
  );
}
