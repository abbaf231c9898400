import type { ReactNode } from 'react';
import { type Language, LANGUAGES } from '../../engine/text.ts';
import { Chip, ChipGroup, ChipPicker } from '../ui/chips.tsx';
import { useT } from './language.tsx';
import { language, scheme, SCHEMES, sums, SUMS, usePreference } from './preferences.ts';

const OWN_NAMES: Readonly<Record<Language, string>> = { en: 'English', sv: 'Svenska', fi: 'Suomi' };

export function LanguageChips(): ReactNode {
  const t = useT();
  const chosen = usePreference(language);
  return (
    <ChipGroup label={t('app.language')}>
      {LANGUAGES.map((id) => (
        <Chip key={id} lang={id} pressed={id === chosen} onClick={() => language.set(id)}>
          {OWN_NAMES[id]}
        </Chip>
      ))}
    </ChipGroup>
  );
}

export function PreferenceFields(): ReactNode {
  const t = useT();
  return (
    <>
      <LanguageChips />
      <ChipPicker
        label={t('app.scheme')}
        options={SCHEMES.map((id) => ({ id, label: t(`app.scheme.${id}`) }))}
        value={usePreference(scheme)}
        onChange={scheme.set}
      />
      <ChipPicker
        label={t('app.sums')}
        options={SUMS.map((id) => ({ id, label: t(`app.sums.${id}`) }))}
        value={usePreference(sums)}
        onChange={sums.set}
      />
    </>
  );
}
