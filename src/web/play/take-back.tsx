import { Delete } from 'lucide-react';
import type { ReactNode } from 'react';
import { parseAnswerKey } from '../../engine/question.ts';
import { words } from '../../engine/text.ts';
import type { Entered } from '../../table/view.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { latestRolls } from './batch.ts';

/** Asks again for real dice that were entered wrongly, in the waiting action `of` or else in the last one. */
export function TakeBack({ entered, of }: { readonly entered: Entered; readonly of?: string }): ReactNode {
  const t = useT();
  const { send } = useTable();
  const { key, faces } = entered;
  const { by } = parseAnswerKey(key);
  return (
    <Button
      variant="quiet"
      className="take-back"
      icon={Delete}
      data-take-back
      onClick={() => void send({ type: 'retract', of, key })}
    >
      {t('play.take-back-dice', {
        who: by === undefined ? 'play.gm' : { who: by },
        faces: words(faces.join(' · ')),
      })}
    </Button>
  );
}

/** For the GM: the dice that finished the last action. */
export function WrongDice(): ReactNode {
  const { view } = useTable();
  const entered = latestRolls(view.pending ? [] : (view.last?.entered ?? []));
  return entered.map((each) => <TakeBack key={each.key} entered={each} />);
}
