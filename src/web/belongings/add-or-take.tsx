import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../app/language.tsx';
import { Button } from '../ui/button.tsx';

type Choice = { readonly disabled?: boolean; readonly onClick: () => void };

type Props = {
  readonly add: Choice | false;
  readonly take: Choice;
  readonly takeLabel: string;
  readonly children?: ReactNode;
};

/** What can become of an amount of money or a number of items, without anyone else getting it. */
export function AddOrTake({ add, take, takeLabel, children }: Props): ReactNode {
  const t = useT();
  return (
    <div className="row">
      {add && (
        <Button icon={Plus} data-submit {...add}>
          {t('ui.add')}
        </Button>
      )}
      <Button icon={Minus} data-submit {...take}>
        {takeLabel}
      </Button>
      {children}
    </div>
  );
}
