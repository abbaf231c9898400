import './belongings.css';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { preview, tried } from '../../engine/hosts/table-host.ts';
import type { Command } from '../../engine/perform.ts';
import { phraseOf, plainText } from '../../text/phrases.ts';
import { namesIn } from '../../text/translator.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useDeal } from './use-deal.ts';

type Props = {
  readonly title: string;
  /** There is none until enough has been filled in. */
  readonly command: Command | undefined;
  readonly action: string;
  readonly icon: LucideIcon;
  /** Beside the button that does it. */
  readonly buttons?: ReactNode;
  readonly onDone?: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
};

/** A form for one command. It says beforehand what the log will, so that nobody has to work it out. */
export function DealDialog({
  title,
  command,
  action,
  icon,
  buttons,
  onClose,
  onDone = onClose,
  children,
}: Props): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const { game, state } = useTable();
  const deal = useDeal(onDone);
  const refused = command && preview(game, state, command).refused;
  const [event] = (command && tried(game, state, { command, answers: {} })?.events) ?? [];
  const footer = (
    <>
      {buttons}
      <Button
        variant="primary"
        icon={icon}
        data-submit
        disabled={!command || refused !== undefined}
        onClick={() => command && deal(command)}
      >
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} onClose={onClose}>
      <div className="stack" data-form={command?.do ?? 'goods'}>
        {children}
      </div>
      <div className="goods-foreseen" aria-live="polite">
        {refused && (
          <p className="goods-outcome" data-refused>
            {t(refused.reason)}
          </p>
        )}
        {event && (
          <p className="goods-outcome">
            {plainText(phraseOf({ t: translator, names: namesIn(state.cast) }, event))}
          </p>
        )}
      </div>
    </Dialog>
  );
}
