import './paper.css';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Character } from '../../../engine/state.ts';
import { useT } from '../../app/language.tsx';
import { Button } from '../../ui/button.tsx';
import { PageBar } from '../link-button.tsx';
import { PaperSheet } from './paper-sheet.tsx';

type Props = {
  /** `undefined` is a blank sheet. */
  readonly characters: readonly (Character | undefined)[];
  readonly back: string;
};

export function PrintPage({ characters, back }: Props): ReactNode {
  return (
    <>
      <PageBar back={back}>
        <Button variant="primary" icon={Printer} onClick={() => print()}>
          {useT()('cast.print')}
        </Button>
      </PageBar>
      <div className="papers">
        {characters.map((character) => (
          <PaperSheet key={character?.id ?? ''} character={character} />
        ))}
      </div>
    </>
  );
}
