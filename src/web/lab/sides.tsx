import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Recruit } from '../../engine/state.ts';
import { TACTICS } from '../../engine/terms.ts';
import { words } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { unplaced } from '../board/deploy.ts';
import { useFaceOf } from '../faces/use-face-of.ts';
import { CharacterChips } from '../play/form-fields.tsx';
import { IconButton } from '../ui/button.tsx';
import { ChipPicker, type Option } from '../ui/chips.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { Select } from '../ui/fields.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { toggled } from '../ui/toggled.ts';
import { asFoe, type FoeChoice } from './foe-choices.ts';
import { MOST_FOES, type Plan, takesPart, type Team, teamOf } from './plan.ts';

export type PlanProps = { readonly plan: Plan; readonly edit: (changes: Partial<Plan>) => void };
type TeamProps = PlanProps & { readonly team: Team };
type FoeProps = PlanProps & { readonly choices: readonly FoeChoice[] };

export function AtTheTable({ plan, edit, team }: TeamProps): ReactNode {
  const t = useT();
  const candidates = useTable().state.cast.filter((character) => teamOf(character) === team);
  const { leftOut } = plan;
  if (candidates.length === 0) return null;
  return (
    <CharacterChips
      label={t(`lab.team.${team}`)}
      candidates={candidates}
      chosen={candidates.filter((character) => takesPart(plan, character)).map(({ id }) => id)}
      onTap={(id) => edit({ leftOut: toggled(leftOut, id) })}
    />
  );
}

export function TacticPicker({ plan, edit, team }: TeamProps): ReactNode {
  const t = useT();
  const tactic = plan.tactics[team];
  const options = (['own', ...TACTICS] as const).map((id) => ({
    id,
    label: t(id === 'own' ? 'lab.own-tactic' : `tactic.${id}`),
  }));
  return (
    <Select
      label={t(`lab.tactic.${team}`)}
      options={options}
      value={tactic}
      onChange={(picked) => edit({ tactics: { ...plan.tactics, [team]: picked } })}
    />
  );
}

function useFoeOptions(choices: readonly FoeChoice[]): Option<string>[] {
  const t = useT();
  return choices.map(({ id, shelf, recruit }) => ({
    id,
    label: recruit.name,
    hint: t(`lab.shelf.${shelf}`),
  }));
}

export function Newcomers({ plan: { newcomers }, edit, choices }: FoeProps): ReactNode {
  const t = useT();
  const { encounters } = useTable().state;
  const faceOf = useFaceOf();
  const saved = encounters.map(({ name, cast, board }) => ({
    id: `encounter/${name}`,
    label: name,
    hint: t('lab.shelf.encounter'),
    cast,
    board,
  }));
  const options = [{ id: '', label: t('lab.pick-foe') }, ...saved, ...useFoeOptions(choices)];
  const recount = (recruit: Recruit, count: number): void =>
    edit({ newcomers: newcomers.map((each) => (each === recruit ? { ...each, count } : each)) });
  const add = (picked: string): void => {
    const recruit = choices.find(({ id }) => id === picked)?.recruit;
    const same = newcomers.find(({ name, sheet }) => name === recruit?.name && sheet === recruit.sheet);
    const { cast = recruit ? [recruit] : [], board } = saved.find(({ id }) => id === picked) ?? {};
    if (same) recount(same, Math.min(MOST_FOES, (same.count ?? 1) + 1));
    // Positions on one board mean nothing on another.
    else if (board) edit({ board, newcomers: [...newcomers.map(unplaced), ...cast.map(asFoe)] });
    else edit({ newcomers: [...newcomers, ...cast.map(asFoe)], ...(newcomers.length === 0 && { board }) });
  };
  return (
    <>
      {newcomers.map((recruit, index) => (
        <div key={index} className="lab-newcomer">
          <Emblem of={faceOf(recruit)} />
          <Stepper
            label={recruit.name}
            value={recruit.count ?? 1}
            min={1}
            max={MOST_FOES}
            onChange={(count) => recount(recruit, count)}
          />
          <IconButton
            icon={Trash2}
            label={t('lab.remove', { name: words(recruit.name) })}
            onClick={() => edit({ newcomers: newcomers.toSpliced(index, 1) })}
          />
        </div>
      ))}
      <Select label={t('lab.add-foes')} options={options} value="" onChange={add} />
    </>
  );
}

const RISKS = ['defeat', 'down', 'death'] as const;

export function CapacityFields({ plan, edit, choices }: FoeProps): ReactNode {
  const t = useT();
  return (
    <>
      <Select
        label={t('lab.which-foe')}
        options={useFoeOptions(choices)}
        value={plan.foe}
        onChange={(foe) => edit({ foe })}
      />
      <ChipPicker
        label={t('lab.risk')}
        options={RISKS.map((id) => ({ id, label: t(`lab.risk.${id}`) }))}
        value={plan.risk}
        onChange={(risk) => edit({ risk })}
      />
      <Stepper
        label={t('lab.accepted')}
        value={Math.round(plan.accepted * 100)}
        min={0}
        max={95}
        step={5}
        onChange={(points) => edit({ accepted: points / 100 })}
      />
    </>
  );
}
