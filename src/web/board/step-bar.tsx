import { DoorClosed, DoorOpen, Footprints, Gavel, Lock, LockOpen, MapPin, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { middleOf } from '../../engine/board/doors.ts';
import type { Door } from '../../engine/board/types.ts';
import { preview } from '../../engine/hosts/table-host.ts';
import type { Command } from '../../engine/perform.ts';
import type { Character } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { type Fact, Facts, moveFacts } from './plan-facts.tsx';
import { moveOf, placeOf, type Step, walks } from './step.ts';
import type { Steering } from './use-steering.ts';

type Answers = Pick<Steering, 'send' | 'dismiss'>;

function Bar({
  facts,
  dismiss,
  children,
}: {
  readonly facts: readonly Fact[];
  readonly dismiss: () => void;
  readonly children: ReactNode;
}): ReactNode {
  const t = useT();
  return (
    <div className="board-bar">
      <p className="grow" aria-live="polite">
        <Facts facts={facts} />
      </p>
      <span className="board-bar-buttons">
        {children}
        <IconButton icon={X} label={t('ui.cancel')} onClick={dismiss} />
      </span>
    </div>
  );
}

/** What a move would cost, and the button that makes it. */
export function StepBar({ step, send, dismiss }: Answers & { readonly step: Step }): ReactNode {
  const t = useT();
  const table = useTable();
  const { game, state, isGm } = table;
  const command = moveOf(step);
  const isMove = walks(table, step.who);
  const move = isMove ? game.display.board.plan(state, command)?.move : undefined;
  const refused = isMove ? preview(game, state, command).refused : undefined;
  const facts: Fact[] = refused ? [{ text: refused.reason, tone: 'warn' }] : moveFacts(game, move);
  const manner = move?.provokes.length ? 'flee' : move?.pace === 'run' ? 'run' : 'walk';
  return (
    <Bar {...{ facts, dismiss }}>
      {isMove && !refused && (
        <Button variant="primary" icon={Footprints} data-go onClick={() => send(command)}>
          {t(`board.go.${manner}`)}
        </Button>
      )}
      {isGm && refused?.forcible && (
        <IconButton
          variant="plain"
          icon={Gavel}
          label={t('play.force')}
          onClick={() => send(command, true)}
        />
      )}
      {isGm && (refused || !isMove) && (
        <Button icon={MapPin} data-put onClick={() => send(placeOf(step))}>
          {t('board.put-here')}
        </Button>
      )}
    </Bar>
  );
}

type DoorProps = Answers & { readonly door: Door; readonly actor: Character | undefined };

/** Whoever is to act works a door if they can. The GM always can, and can lock it. */
export function DoorBar({ door, actor, send, dismiss }: DoorProps): ReactNode {
  const t = useT();
  const { game, state, isGm } = useTable();
  const { line, open, locked } = door;
  const byActor: Command | undefined = actor && { do: 'door', by: actor.id, at: middleOf(door), open: !open };
  const refused = byActor && preview(game, state, byActor).refused;
  const replace = (changed: Door): Command => ({
    do: 'edit-board',
    erase: { doors: [door] },
    add: { doors: [changed] },
  });
  const work = byActor && !refused ? byActor : isGm && replace({ line, open: !open });
  const facts: Fact[] = [
    refused && !isGm ? { text: refused.reason, tone: 'warn' } : { text: 'board.door', tone: 'plain' },
  ];
  return (
    <Bar {...{ facts, dismiss }}>
      {work && (
        <Button variant="primary" icon={open ? DoorClosed : DoorOpen} data-door onClick={() => send(work)}>
          {t(open ? 'board.door.close' : 'board.door.open')}
        </Button>
      )}
      {isGm && (
        <Button
          icon={locked ? LockOpen : Lock}
          onClick={() => send(replace(locked ? { line, open } : { line, open: false, locked: true }))}
        >
          {t(locked ? 'board.door.unlock' : 'board.door.lock')}
        </Button>
      )}
    </Bar>
  );
}
