import './faces.css';
import type { ReactNode } from 'react';
import { EMBLEM_GROUPS, type EmblemGroup } from '../../engine/emblems.ts';
import type { Face } from '../../engine/faces.ts';
import { COLOURS } from '../../engine/terms.ts';
import { LANGUAGES } from '../../engine/text.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { Chip, ChipGroup } from '../ui/chips.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { NAMES } from './names.ts';

export type FacePickerProps = {
  readonly value: Face;
  /** Gets the whole face. Its `photo` is undefined once a portrait is chosen. */
  readonly onChange: (face: Face) => void;
};

export function FacePicker({ value, onChange }: FacePickerProps): ReactNode {
  const t = useT();
  const column = LANGUAGES.indexOf(useTranslator().language) as 0 | 1 | 2;
  const { emblem, colour, photo } = value;
  const choice = (label: string, face: Face, pressed: boolean): ReactNode => (
    <Chip
      key={label}
      className="face-choice"
      pressed={pressed}
      aria-label={label}
      title={label}
      onClick={() => onChange(face)}
    >
      <Emblem of={face} size={46} />
    </Chip>
  );
  return (
    <>
      <ChipGroup label={t('cast.colour')}>
        {COLOURS.map((each) =>
          choice(t(`cast.colour.${each}`), { emblem, colour: each, photo }, each === colour),
        )}
      </ChipGroup>
      {(Object.keys(EMBLEM_GROUPS) as EmblemGroup[]).map((group) => (
        <ChipGroup key={group} label={NAMES[group][column]}>
          {EMBLEM_GROUPS[group].map((each) =>
            choice(
              NAMES[each][column],
              { emblem: each, colour, photo: undefined },
              !photo && each === emblem,
            ),
          )}
        </ChipGroup>
      ))}
    </>
  );
}
