import type { FieldOption } from '../../engine/form.ts';
import type { Game } from '../../engine/game.ts';
import type { State } from '../../engine/state.ts';
import { TACTICS } from '../../engine/terms.ts';
import { keyFor, say, type Text, words } from '../../engine/text.ts';
import { type Change, type Plan, takesPart, TEAMS } from './plan.ts';

/** Something that a comparison can alter, and the values that it can take. */
type Subject = FieldOption & {
  readonly values: readonly FieldOption[];
  changeTo(value: string, who: string): Change;
};

const subjectIdOf = (change: Change): string =>
  change.kind === 'gear'
    ? `gear/${change.gear}`
    : change.kind === 'option'
      ? `option/${change.option}`
      : 'tactic';

export function subjectsOf(game: Game, state: State): Subject[] {
  const subjects: Subject[] = [
    ...game.display.gear(state).map(({ label, options }, gear): Subject => ({
      id: `gear/${gear}`,
      label,
      values: options,
      changeTo: (value, who) => ({ kind: 'gear', gear, who, value }),
    })),
    {
      id: 'tactic',
      label: 'lab.tactic',
      values: TACTICS.map((id) => ({ id, label: `tactic.${id}` })),
      changeTo: (value, who) => ({ kind: 'tactic', who, value }),
    },
    ...game.options.map(({ id: option, choices }): Subject => ({
      id: `option/${option}`,
      label: say('lab.house-rule', { option: keyFor('option', option) }),
      values: choices
        .filter((id) => id !== state.options[option])
        .map((id) => ({ id, label: keyFor('option', option, id) })),
      changeTo: (value) => ({ kind: 'option', option, value }),
    })),
  ];
  return subjects.filter(({ values }) => values.length > 0);
}

export const wearersOf = (state: State, plan: Plan): FieldOption[] => [
  ...TEAMS.map((id) => ({ id, label: `lab.all.${id}` as const })),
  ...state.cast
    .filter((character) => takesPart(plan, character))
    .map(({ id, name }) => ({ id, label: words(name) })),
];

export type Choosing = {
  readonly change: Change;
  readonly subject: Subject;
  readonly value: FieldOption;
  readonly who: FieldOption | undefined;
};

const pick = <T extends FieldOption>(options: readonly T[], id: string | undefined): T | undefined =>
  options.find((option) => option.id === id) ?? options[0];

/** The plan's change, with the first alternative in place of whatever is not picked or no longer there. */
export function chosenChange(game: Game, state: State, plan: Plan): Choosing | undefined {
  const wanted = plan.change;
  const subject = pick(subjectsOf(game, state), wanted && subjectIdOf(wanted));
  const value = subject && pick(subject.values, wanted?.value);
  const who = pick(wearersOf(state, plan), wanted && 'who' in wanted ? wanted.who : undefined);
  if (!value || !who) return undefined;
  const change = subject.changeTo(value.id, who.id);
  return { change, subject, value, who: 'who' in change ? who : undefined };
}

export const changeName = ({ subject, value, who }: Choosing): Text =>
  say('lab.change-name', { what: who?.label ?? subject.label, value: value.label });
