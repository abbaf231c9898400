import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type MessageKey, words } from '../../engine/text.ts';
import { allPending, type Told, type View } from '../../table/view.ts';
import { eventText } from '../../text/narrate.ts';
import { namesIn, type Translator } from '../../text/translator.ts';
import { allSent } from '../drafts/outbox.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { toast } from '../ui/toast.tsx';
import { useKeys } from '../ui/use-keys.ts';
import { useT, useTranslator } from './language.tsx';
import { useTable, viewNow } from './table-context.ts';

function headlineOf(translator: Translator, { events: [first], cast }: Told): string {
  return first ? translator.text(eventText(first), namesIn(cast)) : '…';
}

const stepsIn = (view: View): Record<'undo' | 'redo', Told | null> => ({
  undo: allPending(view).find(({ isLatest }) => isLatest) ?? view.last,
  redo: view.pending ? null : view.undone,
});

export function UndoButtons(): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const table = useTable();
  const { view, send } = table;
  const steps = stepsIn(view);
  const naming = (key: MessageKey, story: Told): string =>
    t(key, { action: words(headlineOf(translator, story)) });
  const label = (type: 'undo' | 'redo'): string =>
    steps[type] ? naming(`app.${type}.which`, steps[type]) : t(`app.${type}`);
  const take = async (type: 'undo' | 'redo'): Promise<void> => {
    // What was being typed at the tap is the latest step.
    await allSent();
    const story = stepsIn(viewNow(table))[type];
    if (story && (await send({ type }))) toast(naming(`app.${type}.done`, story));
  };
  useKeys((event: KeyboardEvent) => {
    const busy = event.target instanceof Element && event.target.closest('input, textarea, dialog');
    if (busy || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
    event.preventDefault();
    void take(event.shiftKey ? 'redo' : 'undo');
  });
  return (
    <>
      {/* The bar fills from the right. After Undo, this would come under the finger that is undoing. */}
      {steps.redo && <IconButton icon={Redo2} label={label('redo')} onClick={() => void take('redo')} />}
      <Button
        variant="quiet"
        className="undo"
        icon={Undo2}
        aria-label={label('undo')}
        title={label('undo')}
        disabled={!steps.undo}
        onClick={() => void take('undo')}
      >
        <span className="wide-only">{t('app.undo')}</span>
      </Button>
    </>
  );
}
