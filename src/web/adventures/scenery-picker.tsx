import './scenery-picker.css';
import { ImageOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { SCENERIES } from '../../engine/adventures/terms.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { lookOf } from '../games/index.ts';
import type { Scenery } from '../sceneries/address.ts';
import { Chip } from '../ui/chips.tsx';
import { Icon } from '../ui/icon.tsx';
import { Picture } from './picture.tsx';

const FIRST_DARK = SCENERIES.indexOf('office');
const DARK_FIRST = [...SCENERIES.slice(FIRST_DARK), ...SCENERIES.slice(0, FIRST_DARK)];

type SceneryPickerProps = {
  readonly value: Scenery | undefined;
  readonly onChange: (scenery: Scenery | undefined) => void;
};

/** Those that suit the game come first. */
export function SceneryPicker({ value, onChange }: SceneryPickerProps): ReactNode {
  const t = useT();
  const { game } = useTable();
  return (
    <fieldset className="field">
      <legend className="field-label">{t('scenery.label')}</legend>
      <div className="sceneries">
        {(lookOf(game.id).theme === 'case-file' ? DARK_FIRST : SCENERIES).map((scenery) => (
          <Chip key={scenery} pressed={scenery === value} onClick={() => onChange(scenery)}>
            <Picture of={{ scenery }} />
            {t(`scenery.${scenery}`)}
          </Chip>
        ))}
        <Chip pressed={value === undefined} onClick={() => onChange(undefined)}>
          <Icon of={ImageOff} />
          {t('scenery.none')}
        </Chip>
      </div>
    </fieldset>
  );
}
