import { memo, type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { endOf } from '../../engine/board/moves.ts';
import type { Plan } from '../../engine/board/plan.ts';
import { gapBetween, isPlaced, type Survey } from '../../engine/board/survey.ts';
import type { Point } from '../../engine/board/types.ts';
import { findCharacter } from '../../engine/cast.ts';
import { preview } from '../../engine/hosts/table-host.ts';
import type { Command } from '../../engine/perform.ts';
import type { Character } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import type { Observable } from '../app/observable.ts';
import { useTable } from '../app/table-context.ts';
import { useFill } from '../play/offers.ts';
import type { TurnForm } from '../play/turn-form.ts';
import { styleAt } from './canvas.tsx';
import { PlanMarks } from './marks.tsx';
import { moveFacts } from './plan-facts.tsx';
import { moveOf, type Step, walks } from './step.ts';
import { Chance, OddsTags, Tag } from './tags.tsx';
import { Face, sizeOf } from './token.tsx';
import { useThrottled } from './use-throttled.ts';

const ODDS_EVERY_MS = 120;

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

/** The open form's action from a spot: at its own target if that can be done, and else at the nearest foe. */
function useActionFrom(
  survey: Survey,
  { actor, open, picks }: TurnForm,
  step: Step | undefined,
): Command | undefined {
  const { game, state } = useTable();
  const fill = useFill();
  return useMemo(() => {
    if (!step || !open || step.who.id !== actor?.id) return undefined;
    const { who, to } = step;
    const nearest = state.cast
      .filter(isPlaced)
      .filter((other) => other.side !== who.side && survey.rules.takesRoom(state, other))
      .toSorted((one, other) => gapBetween(survey, who, one, to) - gapBetween(survey, who, other, to))[0];
    for (const target of new Set([picks['target'], nearest?.id])) {
      const { command } = fill(open, { ...picks, to, target });
      if ('to' in command && command.do !== 'move' && !preview(game, state, command).refused) return command;
    }
    return undefined;
  }, [game, state, survey, fill, actor, open, picks, step]);
}

type StepProps = {
  readonly survey: Survey;
  readonly form: TurnForm;
  readonly step: Step;
  readonly isHeld: boolean;
};

/** A token on its way: the path, its length, any free attacks, and the odds from there. */
function StepIntent({ survey, form, step, isHeld }: StepProps): ReactNode {
  const t = useT();
  const table = useTable();
  const { game, state } = table;
  const { who, to } = step;
  const move = walks(table, who) ? game.display.board.plan(state, moveOf(step))?.move : undefined;
  // The token keeps up with the finger, and the odds come a little behind.
  const action = useActionFrom(survey, form, useThrottled(move && step, ODDS_EVERY_MS));
  const aimed = useMemo(() => action && game.display.board.plan(state, action), [game, state, action]);
  const plan: Plan = { aims: [], ...aimed, by: who.id, move };
  const facts = moveFacts(game, move);
  const at = move ? endOf(move) : to;
  return (
    <>
      <PlanMarks survey={survey} plan={plan} />
      <Ghost who={who} at={at} />
      {move && (
        <Tag {...{ at, isHeld }} over={who} kind="step" isBad={facts.some(({ tone }) => tone === 'bad')}>
          {facts.map(({ text }) => t(text)).join(' · ')}
          {action && state.settings.odds && <Chance command={action} />}
        </Tag>
      )}
    </>
  );
}

type Props = Omit<CommandProps, 'command'> & {
  readonly form: TurnForm;
  readonly command: Command | undefined;
  readonly dragged: Observable<Step | undefined>;
  readonly proposed: Step | undefined;
};

/** What is about to happen: a token's move, or else the open form's command. */
export function Intent({ survey, form, command, hasOdds, dragged, proposed }: Props): ReactNode {
  const held = useSyncExternalStore(dragged.subscribe, dragged.get);
  const step = held ?? proposed;
  if (step) return <StepIntent {...{ survey, form, step }} isHeld={held !== undefined} />;
  return command && <CommandIntent {...{ survey, command, hasOdds }} />;
}
