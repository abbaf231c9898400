import { Ellipsis, type LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { words } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

type MenuItem = {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly danger?: boolean;
  readonly run: () => void;
};

type Props = { readonly about: string; readonly items: readonly (MenuItem | false)[] };

/** What is seldom done, or shouldn't be one stray tap away. */
export function MoreMenu({ about, items }: Props): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  const choose = ({ run }: MenuItem): void => {
    setOpen(false);
    run();
  };
  return (
    <>
      <IconButton
        icon={Ellipsis}
        variant="plain"
        label={t('cast.more', { name: words(about) })}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={about} onClose={() => setOpen(false)}>
          {items
            .filter((item) => item !== false)
            .map((item) => (
              <Button
                key={item.label}
                className="menu-item"
                icon={item.icon}
                variant={item.danger ? 'danger' : 'plain'}
                onClick={() => choose(item)}
              >
                {item.label}
              </Button>
            ))}
        </Dialog>
      )}
    </>
  );
}
