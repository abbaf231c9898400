import type { FieldOption } from '../../engine/form.ts';
import type { Game } from '../../engine/game.ts';
import type { Recruit, State } from '../../engine/state.ts';
import { TACTICS } from '../../engine/terms.ts';
import { keyFor, rowName, say, type Text, words } from '../../engine/text.ts';
import { type Change, type Plan, takesPart, teamOf, TEAMS } from './plan.ts';
import { EVERY_POWER, hasPower } from './power-changes.ts';

/** Something that a comparison can alter, and the values that it can take. */
type Subject = FieldOption & {
  readonly values: readonly FieldOption[];
  /** Whether the change would mean anything for them. */
  suits?(value: string, who: string): boolean;
  changeTo(value: string, who: string): Change;
};

const subjectIdOf = (change: Change): string =>
  change.kind === 'gear'
    ? `gear/${change.gear}`
    : change.kind === 'option'
      ? `option/${change.option}`
      : change.kind;

/** Those of the fight whom a change for `who` would touch. */
function touchedBy(state: State, plan: Plan, who: string): Recruit[] {
  const present = state.cast.filter(
    (each) => takesPart(plan, each) && (each.id === who || teamOf(each) === who),
  );
  return who === 'foes' ? [...present, ...plan.newcomers] : present;
}

function powerSubjects(state: State, plan: Plan): Subject[] {
  const powers = state.tables.powers.map((row) => ({ id: row.id, label: rowName('powers', row) }));
  const suits = (value: string, who: string): boolean =>
    touchedBy(state, plan, who).some((each) => hasPower(state, each, value));
  const inPlay = powers.filter(({ id }) => TEAMS.some((team) => suits(id, team)));
  return [
    {
      id: 'without-power',
      label: 'lab.take-power',
      values: [
        ...inPlay.map(({ id, label }) => ({ id, label: say('lab.without-power', { power: label }) })),
        ...(inPlay.length > 1 ? [{ id: EVERY_POWER, label: 'lab.without-powers' as const }] : []),
      ],
      suits,
      changeTo: (value, who) => ({ kind: 'without-power', who, value }),
    },
    {
      id: 'with-power',
      label: 'lab.give-power',
      values: powers,
      changeTo: (value, who) => ({ kind: 'with-power', who, value }),
    },
  ];
}

export function subjectsOf(game: Game, state: State, plan: Plan): Subject[] {
  const subjects: Subject[] = [
    ...game.display.gear(state).map(({ label, options }, gear): Subject => ({
      id: `gear/${gear}`,
      label,
      values: options,
      changeTo: (value, who) => ({ kind: 'gear', gear, who, value }),
    })),
    ...powerSubjects(state, plan),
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

const wearersOf = (state: State, plan: Plan): FieldOption[] => [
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
  readonly wearers: readonly FieldOption[];
};

const pick = <T extends FieldOption>(options: readonly T[], id: string | undefined): T | undefined =>
  options.find((option) => option.id === id) ?? options[0];

/** The plan's change, with the first alternative in place of whatever is not picked or no longer there. */
export function chosenChange(game: Game, state: State, plan: Plan): Choosing | undefined {
  const wanted = plan.change;
  const subject = pick(subjectsOf(game, state, plan), wanted && subjectIdOf(wanted));
  const value = subject && pick(subject.values, wanted?.value);
  if (!value) return undefined;
  const wearers = wearersOf(state, plan).filter(({ id }) => subject.suits?.(value.id, id) ?? true);
  const who = pick(wearers, wanted && 'who' in wanted ? wanted.who : undefined);
  if (!who) return undefined;
  const change = subject.changeTo(value.id, who.id);
  return { change, subject, value, wearers, who: 'who' in change ? who : undefined };
}

export const changeName = ({ subject, value, who }: Choosing): Text =>
  say('lab.change-name', { what: who?.label ?? subject.label, value: value.label });
