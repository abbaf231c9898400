import './foes.css';
import { Map, Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../../engine/limits.ts';
import { readyRecruit } from '../../../engine/ready-foes.ts';
import type { Encounter, Recruit } from '../../../engine/state.ts';
import { words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { unplaced } from '../../board/deploy.ts';
import { useFaceOf } from '../../faces/use-face-of.ts';
import { Button } from '../../ui/button.tsx';
import { ChipGroup } from '../../ui/chips.tsx';
import { Emblem } from '../../ui/emblem.tsx';
import { TextField } from '../../ui/fields.tsx';
import { NumberCell } from '../editor/number-cell.tsx';
import { SheetSummary } from '../tile.tsx';
import { Improvise } from './improvise.tsx';
import { countOf, pickKey, withCount, withMore } from './picks.ts';

const SEARCHABLE_FROM = 20;

type Props = { readonly picks: readonly Recruit[]; readonly onChange: (picks: readonly Recruit[]) => void };

function FoeList(props: Props & { readonly title: string; readonly foes: readonly Recruit[] }): ReactNode {
  const t = useT();
  const faceOf = useFaceOf();
  const { title, foes, picks, onChange } = props;
  if (foes.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul className="foe-list">
        {foes.map((foe) => (
          <li key={pickKey(foe)} data-picked={countOf(picks, foe) > 0}>
            <Emblem of={faceOf(foe)} size={34} />
            <b className="foe-name">{foe.name}</b>
            <NumberCell
              label={t('cast.how-many', { name: words(foe.name) })}
              value={countOf(picks, foe)}
              min={0}
              max={LIMITS.cast}
              stepping
              onChange={(count) => onChange(withCount(picks, foe, count))}
            />
            <div className="foe-summary">
              <SheetSummary of={foe} />
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Gathers foes from the bestiary, from saved encounters and from thin air. */
export function FoePicker({
  picks,
  onChange,
  onEncounter,
}: Props & { readonly onEncounter?: (encounter: Encounter) => void }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const [search, setSearch] = useState('');
  const ready = game.content.foes.map((foe) => readyRecruit(foe, t));
  const listed = new Set([...state.bestiary, ...ready].map(pickKey));
  const found = (foes: readonly Recruit[]): Recruit[] =>
    foes.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  const list = { picks, onChange };
  return (
    <>
      <Improvise onAdd={(foe) => onChange(withMore(picks, [foe]))} />
      {state.encounters.length > 0 && (
        <ChipGroup label={t('cast.saved-encounters')}>
          {state.encounters.map((encounter) => (
            <Button
              key={encounter.name}
              icon={encounter.board ? Map : Swords}
              onClick={() =>
                encounter.board && onEncounter
                  ? onEncounter(encounter)
                  : onChange(withMore(picks, encounter.cast.map(unplaced)))
              }
            >
              {encounter.name}
            </Button>
          ))}
        </ChipGroup>
      )}
      <FoeList {...list} title={t('cast.picked')} foes={picks.filter((pick) => !listed.has(pickKey(pick)))} />
      {listed.size >= SEARCHABLE_FROM && (
        <TextField type="search" label={t('cast.search')} value={search} onChange={setSearch} />
      )}
      <FoeList {...list} title={t('cast.own-foes')} foes={found(state.bestiary)} />
      <FoeList {...list} title={t('cast.ready-foes')} foes={found(ready)} />
    </>
  );
}

/** Stays in view while the list scrolls. */
export function PickedLine({ cast }: { readonly cast: readonly Recruit[] }): ReactNode {
  const t = useT();
  const line = cast.map(({ count, name }) => `${count} × ${name}`).join(', ');
  return <output className="picked-line small truncate">{line || t('cast.pick-some')}</output>;
}
