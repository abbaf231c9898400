import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Text } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { Icon } from '../ui/icon.tsx';

type Option = { readonly label: Text; readonly icon: LucideIcon };

/** What a hero can choose between, as pictures with a word. */
export function Options({ all }: { readonly all: readonly Option[] }): ReactNode {
  const t = useT();
  return (
    <ul className="stage-options">
      {all.map(({ label, icon }, at) => (
        <li key={at}>
          <Icon of={icon} aria-hidden />
          {t(label)}
        </li>
      ))}
    </ul>
  );
}
