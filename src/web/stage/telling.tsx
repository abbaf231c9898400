import type { ReactNode } from 'react';
import type { Told } from '../../table/view.ts';
import { storyOf, titleOf } from '../../text/story.ts';
import { namesIn } from '../../text/translator.ts';
import { useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Words } from '../play/action-sentence.tsx';

/** In letters. A longer sentence leaves out lesser things. */
const ROOM = 150;

/** The celebration says this, and the rest of it is advice to the GM. */
const isAside = ({ key }: Told['events'][number]): boolean =>
  key === 'event.special.success' || key === 'event.forced';

type Props = { readonly told: Told; readonly quietly?: boolean };

/** An action's sentence, without its dice. `quietly` is for the background to something else. */
export function Telling({ told, quietly = false }: Props): ReactNode {
  const t = useTranslator();
  const { retell } = useTable().game.display;
  const events = told.events.filter((event) => !isAside(event));
  const story = storyOf({ t, names: namesIn(told.cast), retell }, { ...told, events }, ROOM);
  const said = quietly ? story.filter(({ kind }) => kind === 'action').slice(-1) : story;
  return said.map((passage, at) =>
    passage.kind === 'heading' ? (
      <p key={at} className="stage-headline display">
        {titleOf(passage)}
      </p>
    ) : (
      <p key={at} className={quietly ? 'stage-aside' : 'stage-sentence'}>
        <Words pieces={passage.pieces} />
      </p>
    ),
  );
}
