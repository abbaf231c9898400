import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Content } from '../../../engine/game.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { newState } from '../../../engine/new-state.ts';
import { enlist } from '../../../engine/recruit.ts';
import type { Recruit } from '../../../engine/state.ts';
import type { Colour } from '../../../engine/terms.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Button } from '../../ui/button.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { FOES } from '../recruits.ts';

type Strength = keyof Content['templates'];

const STRENGTHS: readonly (readonly [Strength, Colour])[] = [
  ['weak', 'grey'],
  ['average', 'brown'],
  ['tough', 'red'],
];

/** A name and one tap make a foe. Gear is there for those who want it. */
export function Improvise({ onAdd }: { readonly onAdd: (foe: Recruit) => void }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const [name, setName] = useState('');
  const [carried, setCarried] = useState<Readonly<Record<number, string>>>({});
  const gear = game.display.gear(state);
  const add = (strength: Strength, colour: Colour): void => {
    const foe: Recruit = {
      name: name.trim() || t(`cast.unnamed.${strength}`),
      side: FOES,
      colour,
      sheet: game.content.templates[strength],
    };
    // Gear is put on a character, so the foe stands in a campaign of its own meanwhile.
    for (const model of enlist(game.rules, newState(game, { tables: state.tables }), foe)) {
      gear.forEach((piece, index) => {
        const option = carried[index];
        if (option) piece.equip(model, option);
      });
      onAdd({ ...foe, sheet: model.sheet });
    }
  };
  return (
    <div className="improvise">
      <TextField
        label={t('cast.improvise')}
        placeholder={t('cast.name')}
        value={name}
        maxLength={LIMITS.name}
        onChange={setName}
      />
      <div className="improvise-buttons">
        {STRENGTHS.map(([strength, colour]) => (
          <Button key={strength} icon={Plus} data-template={strength} onClick={() => add(strength, colour)}>
            {t(`cast.strength.${strength}`)}
          </Button>
        ))}
      </div>
      <details>
        <summary>{t('cast.improvise.gear')}</summary>
        <div className="improvise-gear">
          {gear.map(({ label, options }, index) => (
            <Select
              key={index}
              label={t(label)}
              options={[
                { id: '', label: t('cast.improvise.usual') },
                ...options.map((option) => ({ id: option.id, label: t(option.label) })),
              ]}
              value={carried[index] ?? ''}
              onChange={(option) => setCarried({ ...carried, [index]: option })}
            />
          ))}
        </div>
      </details>
    </div>
  );
}
