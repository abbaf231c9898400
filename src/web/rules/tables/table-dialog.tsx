import './row-form.css';
import { type ReactNode, useId } from 'react';
import { useT } from '../../app/language.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';

type Props = {
  readonly title: string;
  readonly wide?: boolean;
  /** What is wrong, kept in view beside the buttons. */
  readonly problem?: string;
  /** The row in words, which is also kept in view. */
  readonly preview?: ReactNode;
  /** Another button, at the far side from Save. */
  readonly other?: ReactNode;
  /** Without one, there is nothing to save yet. */
  readonly onSave: (() => void) | undefined;
  readonly onClose: () => void;
  readonly children: ReactNode;
};

/** The frame of every edit to a table. */
export function TableDialog({ problem, preview, other, onSave, children, ...dialog }: Props): ReactNode {
  const t = useT();
  const form = useId();
  const footer = (
    <>
      {preview && <div className="row-preview">{preview}</div>}
      {problem && (
        <div className="dialog-problem">
          <Notice tone="bad">{problem}</Notice>
        </div>
      )}
      {other}
      <span className="grow" />
      <Button variant="primary" type="submit" form={form} disabled={!onSave} data-submit>
        {t('ui.save')}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} footer={footer}>
      <form
        id={form}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSave?.();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
