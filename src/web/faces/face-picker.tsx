import './faces.css';
import { type ReactNode, use, useState } from 'react';
import { EMBLEM_GROUPS, type EmblemGroup } from '../../engine/emblems.ts';
import type { Face } from '../../engine/faces.ts';
import { COLOURS } from '../../engine/terms.ts';
import { LANGUAGES } from '../../engine/text.ts';
import { PORTRAIT_NAMES } from '../../files/words/portraits.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { TableContext } from '../app/table-context.ts';
import { lookOf } from '../games/index.ts';
import { Button } from '../ui/button.tsx';
import { Chip } from '../ui/chips.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { PhotoChoice } from './photo-choice.tsx';

const GROUPS = Object.keys(EMBLEM_GROUPS) as EmblemGroup[];

export type FacePickerProps = {
  readonly value: Face;
  /** Gets the whole face. Its `photo` is undefined once a portrait is chosen. */
  readonly onChange: (face: Face) => void;
};

/** Photos are offered only at an open table, which has somewhere to keep them. */
export function FacePicker({ value: { emblem, colour, photo }, onChange }: FacePickerProps): ReactNode {
  const t = useT();
  const table = use(TableContext);
  const column = LANGUAGES.indexOf(useTranslator().language) as 0 | 1 | 2;
  const own = table ? lookOf(table.game.id).portraits : GROUPS;
  const others = GROUPS.filter((group) => !own.includes(group));
  const [showsAll, setShowsAll] = useState(() =>
    others.some((group) => EMBLEM_GROUPS[group].some((each) => each === emblem)),
  );
  const portraitsOf = (group: EmblemGroup): ReactNode => (
    <fieldset key={group} className="field">
      <legend className="field-label">{t(`face.group.${group}`)}</legend>
      <div className="face-portraits">
        {EMBLEM_GROUPS[group].map((each) => (
          <Chip
            key={each}
            className="face-portrait"
            pressed={!photo && each === emblem}
            onClick={() => onChange({ emblem: each, colour, photo: undefined })}
          >
            <Emblem of={{ emblem: each, colour }} size={64} />
            {PORTRAIT_NAMES[each][column].split(' | ')[0]}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
  return (
    <>
      <div className="face-chosen">
        <Emblem of={{ emblem, colour, photo }} size={104} />
        {table && (
          <PhotoChoice
            hasPhoto={photo !== undefined}
            onChange={(chosen) => onChange({ emblem, colour, photo: chosen })}
          />
        )}
      </div>
      <fieldset className="field">
        <legend className="field-label">{t('cast.colour')}</legend>
        <div className="face-colours">
          {COLOURS.map((each) => (
            <Chip
              key={each}
              className="face-colour"
              data-colour={each}
              pressed={each === colour}
              aria-label={t(`cast.colour.${each}`)}
              title={t(`cast.colour.${each}`)}
              onClick={() => onChange({ emblem, colour: each, photo })}
            />
          ))}
        </div>
      </fieldset>
      {own.map(portraitsOf)}
      {showsAll
        ? others.map(portraitsOf)
        : others.length > 0 && <Button onClick={() => setShowsAll(true)}>{t('face.more')}</Button>}
    </>
  );
}
