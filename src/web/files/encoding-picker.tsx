import type { ReactNode } from 'react';
import type { Encoding } from '../../files/encodings.ts';
import { useT } from '../app/language.tsx';
import { Chip, ChipGroup } from '../ui/chips.tsx';
import type { EncodingChoice } from './read-cast.ts';

type Props = { readonly choice: EncodingChoice; readonly onChange: (encoding: Encoding) => void };

/** Each choice shows the file's own words as it would read them, so nobody has to know what an encoding is. */
export function EncodingPicker({ choice: { encoding: current, samples }, onChange }: Props): ReactNode {
  const t = useT();
  const label =
    current && samples.some(({ text }) => text)
      ? t('files.encoding', { encoding: `files.encoding.${current}` })
      : t('files.encoding.untold');
  return (
    <div className="encoding-picker">
      <ChipGroup label={label}>
        {samples.map(({ encoding, text }) => {
          const name = t(`files.encoding.${encoding}`);
          return (
            <Chip
              key={encoding}
              pressed={encoding === current}
              hint={text && name}
              onClick={() => onChange(encoding)}
            >
              {text || name}
            </Chip>
          );
        })}
      </ChipGroup>
    </div>
  );
}
