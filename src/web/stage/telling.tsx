import type { ReactNode } from 'react';
import type { CharacterId } from '../../engine/state.ts';
import type { MessageKey, Text } from '../../engine/text.ts';
import type { Told } from '../../table/view.ts';
import { storyOf, titleOf } from '../../text/story.ts';
import { namesIn } from '../../text/translator.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Words } from '../play/action-sentence.tsx';
import { gistOf } from './gist.ts';

/** In letters. A longer sentence leaves out lesser things. */
const ROOM = 170;

/** What is being rolled for: the name of a prepared check, or the skill of a group's, or else `otherwise`. */
export function Topic({
  events,
  otherwise,
}: Pick<Told, 'events'> & { readonly otherwise?: Text }): ReactNode {
  const t = useT();
  const valueOf = (wanted: MessageKey, name: string) =>
    events.find(({ key }) => key === wanted)?.values?.[name];
  const parts = [valueOf('event.cue', 'name'), valueOf('event.group-check', 'what') ?? otherwise];
  const said = parts.flatMap((part) => (part === undefined || typeof part === 'number' ? [] : t(part)));
  return said.length > 0 && <p className="stage-topic">{said.join(' · ')}</p>;
}

type Props = { readonly told: Told; readonly about: readonly CharacterId[]; readonly quietly?: boolean };

/** An action's sentence, without its dice. `quietly` is for the background to something else. */
export function Telling({ told, about, quietly = false }: Props): ReactNode {
  const t = useTranslator();
  const { retell } = useTable().game.display;
  const events = gistOf(told.events, about);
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
