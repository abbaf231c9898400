import { useMemo } from 'react';
import { gapBetween, isPlaced, type Survey } from '../../engine/board/survey.ts';
import type { Command } from '../../engine/perform.ts';
import type { CharacterId } from '../../engine/state.ts';
import { useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { successFigure } from '../odds/odds-summary.tsx';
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

/**
 * The open form's action from a spot, with its chance: at its own target if that can be done, and else at the nearest
 * foe. The form is filled in once for each target, and the odds' worker finds whether a rule bars it.
 */
export function useActionFrom(
  survey: Survey,
  form: TurnForm,
  step: Step | undefined,
): { command?: Command; chance?: string } {
  const { state } = useTable();
  const translator = useTranslator();
  const fill = useFill();
  const filled = useMemo(() => new Map<CharacterId | undefined, Command | undefined>(), [fill, form]);
  const [own, nearest] = useMemo(() => {
    const { actor, open, picks } = form;
    if (!step || !open || step.who.id !== actor?.id || !state.settings.odds) return [];
    return [undefined, nearestFoe(survey, step)].map((target) => {
      if (!filled.has(target)) {
        const { command } = fill(open, { ...picks, to: step.to, ...(target && { target }) });
        filled.set(target, 'to' in command && command.do !== 'move' ? command : undefined);
      }
      const command = filled.get(target);
      return command && { command: { ...command, to: step.to } as Command, known: {} };
    });
  }, [survey, state, form, fill, filled, step]);
  const first = useOdds(own).odds;
  const second = useOdds(first === null ? nearest : undefined).odds;
  const [query, odds] = first === null ? [nearest, second] : [own, first];
  const chance = useMemo(() => (odds ? successFigure(translator, odds) : undefined), [translator, odds]);
  return query && odds ? { command: query.command, chance } : {};
}
