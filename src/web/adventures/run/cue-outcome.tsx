import type { ReactNode } from 'react';
import { successesOf } from '../../../engine/adventures/bookmark.ts';
import type { Cue, PlayedCue } from '../../../engine/adventures/types.ts';
import { counted, nameOf } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Emblem } from '../../ui/emblem.tsx';
import { ReadAloud } from './texts.tsx';

type Props = { readonly played: PlayedCue };

export function Tally({ played }: Props): ReactNode {
  return <span className="cue-tally">{useT()('running.tally', { number: successesOf(played) })}</span>;
}

/** Who passed the latest try and who failed, each with what to read to them. */
export function Outcome({ cue, played }: Props & { readonly cue: Cue }): ReactNode {
  const t = useT();
  const { state } = useTable();
  return (['passed', 'failed'] as const).map((how) => {
    const those = state.cast.filter(({ id }) => played[how]?.includes(id));
    if (those.length === 0) return null;
    return (
      <div key={how} className="cue-outcome" data-outcome={how}>
        <p className="row">
          {those.map((each) => (
            <Emblem key={each.id} of={each} size={28} />
          ))}
          <b>{t(`running.${how}`, counted(those.map(nameOf)))}</b>
        </p>
        <ReadAloud text={cue[how]} />
      </div>
    );
  });
}
