import { useMemo } from 'react';
import { gapBetween, isPlaced, type Survey } from '../../engine/board/survey.ts';
import type { Point } from '../../engine/board/types.ts';
import type { Command } from '../../engine/perform.ts';
import type { CharacterId } from '../../engine/state.ts';
import { useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { successFigure } from '../odds/odds-summary.tsx';
import type { Query } from '../odds/ask.ts';
import { useOdds } from '../odds/use-odds.ts';
import { useFill } from '../play/offers.ts';
import type { TurnForm } from '../play/turn-form.ts';
import type { Step } from './step.ts';

function nearestFoe(survey: Survey, { who, to }: Step): CharacterId | undefined {
  const { state, rules } = survey;
  const foes = state.cast
    .filter(isPlaced)
    .filter((other) => other.side !== who.side && rules.takesRoom(state, other));
  const gaps = foes.map((foe) => gapBetween(survey, who, foe, to));
  return foes[gaps.indexOf(Math.min(...gaps))]?.id;
}

/** The form is filled in once for each target, and it is for the odds' worker to find whether a rule bars it. */
function queriesOf(
  { open, picks }: TurnForm,
  fill: ReturnType<typeof useFill>,
): (to: Point, target?: CharacterId) => Query | undefined {
  const filled = new Map<CharacterId | undefined, Command | undefined>();
  return (to, target) => {
    if (open && !filled.has(target)) {
      const { command } = fill(open, { ...picks, to, ...(target && { target }) });
      filled.set(target, 'to' in command && command.do !== 'move' ? command : undefined);
    }
    const command = filled.get(target);
    return command && { command: { ...command, to } as Command, known: {} };
  };
}

/** The open form's action from a spot, with its chance: at its own target if that can be done, or else the nearest foe. */
export function useActionFrom(
  survey: Survey,
  form: TurnForm,
  step: Step | undefined,
): { command?: Command; chance?: string } {
  const { state } = useTable();
  const translator = useTranslator();
  const fill = useFill();
  const queryAt = useMemo(() => queriesOf(form, fill), [form, fill]);
  const [own, nearest] = useMemo(
    () =>
      step && step.who.id === form.actor?.id && state.settings.odds
        ? [queryAt(step.to), queryAt(step.to, nearestFoe(survey, step))]
        : [],
    [survey, state, form, queryAt, step],
  );
  const first = useOdds(own).odds;
  const second = useOdds(first === null ? nearest : undefined).odds;
  const [query, odds] = first === null ? [nearest, second] : [own, first];
  const chance = useMemo(() => (odds ? successFigure(translator, odds) : undefined), [translator, odds]);
  return query && odds ? { command: query.command, chance } : {};
}
