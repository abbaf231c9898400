import { Upload } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useT } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { Button } from '../ui/button.tsx';

type Props = { readonly onFile: (file: File) => Promise<void>; readonly children: ReactNode };

/** It takes any file: phones grey out endings that they don't know, and a file is told by what it holds. */
export function FileButton({ onFile, children }: Props): ReactNode {
  const t = useT();
  const input = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const take = (file: File): void => {
    setBusy(true);
    reporting(t, () => onFile(file).finally(() => setBusy(false)));
  };
  return (
    <>
      <Button icon={Upload} aria-busy={busy} onClick={() => !busy && input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) take(file);
          // So that the same file can be chosen again once it is mended.
          target.value = '';
        }}
      />
    </>
  );
}
