import './stage.css';
import { WifiOff } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect } from 'react';
import { keyFor } from '../../engine/text.ts';
import { hasPicture, Picture } from '../adventures/picture.tsx';
import { Messages, useT } from '../app/language.tsx';
import { sound } from '../app/preferences.ts';
import { useTable } from '../app/table-context.ts';
import { useTheme } from '../app/use-theme.ts';
import { lookOf } from '../games/index.ts';
import { useCard } from './cards.tsx';
import { Heroes, Others } from './cast-rows.tsx';
import { Centre } from './centre.tsx';
import { ChasePicture } from './chase.tsx';
import { Controls } from './controls.tsx';
import { rollersIn } from './moment.ts';
import { inPlainWords } from './plain-game.ts';
import { Celebration } from './result.tsx';
import { play, soundsOf } from './sounds.ts';
import { StageBoard } from './stage-board.tsx';
import { useMoment } from './use-moment.ts';
import { useWakeLock } from './use-wake-lock.ts';

type Props = { readonly online: boolean };

/** These need the whole width, so the board makes way for them. */
const WIDE = new Set(['card', 'text', 'person', 'handout']);

/** These need the height too. */
const ALONE = new Set(['card', 'text', 'handout']);

/** Of heroes who roll together. Only in a fight does the board matter more than their dice. */
const MOST_BESIDE_BOARD = 3;

function Performance({ online }: Props): ReactNode {
  const t = useT();
  const { game, screens, state } = useTable();
  const { shown } = state;
  const card = useCard();
  const { moment, latest, isInStory } = useMoment(Boolean(card));
  const beat = moment.kind === 'result' ? moment.beat : undefined;
  useEffect(() => {
    if (beat && sound.get() === 'on') play(soundsOf(beat));
  }, [beat]);

  const isFight = game.rules.round(state) !== null;
  const isWide = WIDE.has(moment.kind) || (!isFight && rollersIn(moment) > MOST_BESIDE_BOARD);
  const chase = isWide ? undefined : screens.chase?.(state);
  const board = !isWide && !isInStory && game.rules.board.applies(state) ? state.board : undefined;
  const layout = chase ? 'chase' : board ? 'board' : 'picture';
  const backdrop = shown && hasPicture(shown) ? shown : { scenery: screens.scenery };
  const name = shown?.name ?? (state.name || t(keyFor('game', state.game)));
  return (
    <main className="stage" data-layout={layout} data-kind={moment.kind} data-fight={isFight}>
      <Picture key={backdrop.scenery ?? shown?.picture} of={backdrop} className="stage-backdrop" />
      {!chase && !ALONE.has(moment.kind) && <Others withFoes={!isInStory} />}
      <h1 className="stage-title">
        <span key={name}>{isFight ? t(game.display.scene(state).title) : name}</span>
      </h1>
      {chase ? <ChasePicture chase={chase} /> : board && <StageBoard board={board} latest={latest} />}
      <Centre moment={moment} card={card} recap={isFight ? latest : undefined} />
      {moment.kind !== 'handout' && <Heroes />}
      {beat && beat.cheers.length > 0 && <Celebration key={beat.id} />}
      {!online && (
        <output className="stage-offline">
          <WifiOff aria-hidden /> {t('app.reconnecting')}
        </output>
      )}
      <Controls />
    </main>
  );
}

/** The table as it is seen from a sofa: a picture or the board, everyone's faces, and one thing at a time. */
export function Stage({ online }: Props): ReactNode {
  const { game, screens, state } = useTable();
  useTheme(lookOf(state.game).theme, state.name);
  useWakeLock();
  useLayoutEffect(() => {
    document.documentElement.classList.add('on-stage');
    return () => document.documentElement.classList.remove('on-stage');
  }, []);
  return (
    <Messages game={inPlainWords(game, screens.plainWords)}>
      <Performance online={online} />
    </Messages>
  );
}
