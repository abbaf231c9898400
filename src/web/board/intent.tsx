import { memo, type ReactNode } from 'react';
import { endOf } from '../../engine/board/moves.ts';
import type { Survey } from '../../engine/board/survey.ts';
import type { Placed, Point } from '../../engine/board/types.ts';
import { findCharacter } from '../../engine/cast.ts';
import type { Command } from '../../engine/perform.ts';
import type { Character } from '../../engine/state.ts';
import type { Observable } from '../app/observable.ts';
import { useTable } from '../app/table-context.ts';
import type { TurnForm } from '../play/turn-form.ts';
import { styleAt } from './canvas.tsx';
import { DragCanvas } from './drag-canvas.tsx';
import { PlanMarks } from './marks.tsx';
import { moveOf, type Step, walks } from './step.ts';
import { OddsTags } from './tags.tsx';
import { Face, sizeOf } from './token.tsx';

function Ghost({ who, at }: { readonly who: Character; readonly at: Point }): ReactNode {
  const { game } = useTable();
  return (
    <span className="token board-ghost at-point" style={{ ...styleAt(at), ...sizeOf(game, who) }} aria-hidden>
      <Face character={who} />
    </span>
  );
}

type CommandProps = { readonly survey: Survey; readonly command: Command; readonly hasOdds: boolean };

/** What a command would do, drawn on the board. */
const CommandIntent = memo(function CommandIntent({ survey, command, hasOdds }: CommandProps): ReactNode {
  const { game, state } = useTable();
  const plan = game.display.board.plan(state, command);
  const mover = findCharacter(state, plan?.by);
  if (!plan) return null;
  return (
    <>
      <PlanMarks survey={survey} plan={plan} />
      {mover && plan.move && <Ghost who={mover} at={endOf(plan.move)} />}
      {hasOdds && state.settings.odds && <OddsTags command={command} plan={plan} />}
    </>
  );
});

type Props = Omit<CommandProps, 'command'> & {
  readonly form: TurnForm;
  readonly command: Command | undefined;
  /** Whose token is under the finger. */
  readonly held: Placed | undefined;
  readonly dragged: Observable<Step | undefined>;
  readonly proposed: Step | undefined;
};

/** What is about to happen: a token's move, or else the open form's command. */
export function Intent({ survey, form, command, hasOdds, held, dragged, proposed }: Props): ReactNode {
  const table = useTable();
  if (held) return <DragCanvas {...{ survey, form, dragged }} who={held} />;
  if (proposed && !walks(table, proposed.who)) return <Ghost who={proposed.who} at={proposed.to} />;
  const isInForm = command && 'to' in command && proposed?.who === form.actor;
  if (proposed && !isInForm)
    return <CommandIntent survey={survey} command={moveOf(proposed)} hasOdds={false} />;
  return command && <CommandIntent {...{ survey, command, hasOdds }} />;
}
