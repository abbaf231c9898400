import type { ReactNode } from 'react';
import { keyFor } from '../../engine/text.ts';
import type { Guess } from '../../files/encodings.ts';
import { useT } from '../app/language.tsx';
import { ChipPicker } from '../ui/chips.tsx';

type Props = { readonly guess: Guess; readonly onChange: (encoding: string) => void };

/** Each choice shows the file's own words as it would read them, so nobody has to know what an encoding is. */
export function EncodingPicker({ guess: { encoding, samples }, onChange }: Props): ReactNode {
  const t = useT();
  return (
    <div className="encoding-picker">
      <ChipPicker
        label={t('files.encoding', { encoding: keyFor('files', 'encoding', encoding) })}
        options={samples.map(({ encoding: id, text }) => ({
          id,
          label: text,
          hint: t(`files.encoding.${id}`),
        }))}
        value={encoding}
        onChange={onChange}
      />
    </div>
  );
}
