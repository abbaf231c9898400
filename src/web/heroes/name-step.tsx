import { ArrowRight, RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Candidate, isNameTaken, type Other } from '../../engine/heroes/choices.ts';
import { LIMITS } from '../../engine/limits.ts';
import { words } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Tiles } from './tiles.tsx';

const AT_A_TIME = 6;

function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

type Props = {
  readonly candidates: readonly Candidate[];
  readonly others: readonly Other[];
  readonly typed: string;
  readonly onType: (name: string) => void;
  readonly onPick: (hero: Candidate) => void;
};

export function NameStep({ candidates, others, typed, onType, onPick }: Props): ReactNode {
  const t = useT();
  const [skipped, setSkipped] = useState(0);
  const from = skipped % candidates.length;
  const shown = [...candidates.slice(from), ...candidates.slice(0, from)].slice(0, AT_A_TIME);
  const name = typed.trim();
  const isTaken = isNameTaken(name, others);
  const isUsable = name !== '' && !isTaken;
  return (
    <>
      <Tiles
        choices={shown.map((hero) => ({
          id: hero.name,
          look: hero,
          name: hero.name,
          pick: () => onPick(hero),
        }))}
      />
      <form
        className="maker-own-name"
        onSubmit={(event) => {
          event.preventDefault();
          if (isUsable && shown[0]) onPick({ ...shown[0], name });
        }}
      >
        <Button
          icon={RefreshCw}
          data-repeats
          data-other-names
          onClick={() => setSkipped(skipped + AT_A_TIME)}
        >
          {t('maker.other-names')}
        </Button>
        <TextField
          label={t('maker.own-name')}
          value={typed}
          maxLength={LIMITS.name}
          autoCapitalize="words"
          enterKeyHint="go"
          aria-invalid={isTaken}
          onChange={onType}
        />
        <Button type="submit" variant="primary" icon={ArrowRight} disabled={!isUsable}>
          {t('maker.use-name')}
        </Button>
      </form>
      {isTaken && (
        <div ref={bringIntoView}>
          <Notice tone="bad">{t('maker.name-taken', { name: words(name) })}</Notice>
        </div>
      )}
    </>
  );
}
