import './centre.css';
import type { ReactNode } from 'react';
import { hasPicture, Picture } from '../adventures/picture.tsx';
import type { Beat } from './beats.ts';
import { Fit } from './fit.tsx';
import { newsOf } from './gist.ts';
import type { Moment } from './moment.ts';
import { Pages } from './pages.tsx';
import { Portrait } from './portrait.tsx';
import { Question } from './question.tsx';
import { Result } from './result.tsx';
import { Telling } from './telling.tsx';
import { Turn } from './turn.tsx';

type Props = {
  readonly moment: Moment;
  /** What last happened in the fight, which stays in small letters. */
  readonly recap: Beat | undefined;
  readonly card: ReactNode;
};

function contentOf({ moment, recap, card }: Props): ReactNode {
  switch (moment.kind) {
    case 'result':
      return <Result beat={moment.beat} />;
    case 'question':
      return <Question pending={moment.pending} rollers={moment.rollers} />;
    case 'turn':
      return (
        <>
          {recap && <Telling told={recap.told} about={newsOf(recap)} quietly />}
          <Turn who={moment.who} />
        </>
      );
    case 'card':
      return card;
    case 'text':
      return <Pages key={moment.text} text={moment.text} />;
    case 'person':
      return (
        <>
          <Portrait of={moment.person} />
          <p className="stage-headline display">{moment.person.name}</p>
        </>
      );
    case 'handout': {
      const { handout } = moment;
      return (
        <>
          <p className="stage-headline display">{handout.name}</p>
          <div className="stage-handout" data-both={hasPicture(handout) && Boolean(handout.text)}>
            <Picture of={handout} fit="contain" alt={handout.name} />
            {handout.text && <Pages key={handout.text} text={handout.text} />}
          </div>
        </>
      );
    }
    case 'calm':
      return recap && <Telling told={recap.told} about={newsOf(recap)} />;
  }
}

/** A plate is drawn anew, and so makes its entrance, when this changes. */
function keyOf(moment: Moment): string {
  if (moment.kind === 'result') return `result/${moment.beat.id}`;
  if (moment.kind === 'person') return `person/${moment.person.id}`;
  return moment.kind === 'turn' ? `turn/${moment.who.join()}` : moment.kind;
}

/** The one thing that is going on. */
export function Centre(props: Props): ReactNode {
  const { moment } = props;
  const content = contentOf(props);
  const isCheered = moment.kind === 'result' && moment.beat.cheers.length > 0;
  return (
    <div className="stage-centre" aria-live="polite">
      <Fit className="stage-room">
        {content && (
          <div key={keyOf(moment)} className="stage-plate" data-moment={moment.kind} data-cheered={isCheered}>
            {content}
          </div>
        )}
      </Fit>
    </div>
  );
}
