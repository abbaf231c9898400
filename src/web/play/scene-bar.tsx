import { Ellipsis } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import type { Offer } from '../../engine/display.ts';
import { fillForm } from '../../engine/fill-form.ts';
import { savedTurns } from '../../engine/saved-turns.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { waitingAt } from '../app/waiting.ts';
import { StopFoes } from '../autoplay/run-buttons.tsx';
import { HabitAndPace, TakeOver, UndoRun } from '../autoplay/run-settings.tsx';
import { LootButton } from '../belongings/loot-button.tsx';
import { BoardButton } from '../board/board-button.tsx';
import { PutOnButton } from '../conditions/buttons.tsx';
import { ACTION_ICONS } from '../ui/action-icons.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Badge } from '../ui/notice.tsx';
import { nextOffer } from './next-offer.ts';
import { OfferDialog } from './offer-dialog.tsx';
import { asksForSpot, OpenBesideBoard } from './turn-form.ts';
import { type Selection, TurnOrder } from './turn-order.tsx';

/** The GM's next step for the scene, and the rest behind a button. */
function SceneButtons(): ReactNode {
  const t = useT();
  const table = useTable();
  const { game, state, view, act } = table;
  const [open, setOpen] = useState<{ offer?: Offer }>();
  const offers = game.display.sceneOffers(state);
  const isBetweenTurns = game.rules.acting(state).length === 0;
  const isAsking = waitingAt(table).front.length > 0;
  const first = !isAsking && view.run?.status !== 'playing' ? nextOffer(game, state) : undefined;
  const isLikeliest = isBetweenTurns && savedTurns(game, state).length === 0;
  if (open && isAsking) setOpen(undefined);
  const openBesideBoard = use(OpenBesideBoard);
  const begin = (offer: Offer): void => {
    const filled = fillForm(offer);
    if (filled.fields.every(({ extra }) => extra)) void act(filled.command);
    else if (openBesideBoard && asksForSpot(filled)) openBesideBoard(offer);
    else setOpen({ offer });
  };
  return (
    <>
      {first && (
        <Button
          variant={isLikeliest ? 'primary' : 'plain'}
          icon={ACTION_ICONS[first.icon]}
          data-next={isLikeliest || undefined}
          data-offer={first.id}
          onClick={() => begin(first)}
        >
          {t(first.label)}
        </Button>
      )}
      {!first && view.run?.status === 'paused' && <StopFoes />}
      <IconButton
        icon={Ellipsis}
        label={t('play.scene-menu')}
        data-scene-menu
        disabled={isAsking}
        onClick={() => setOpen({})}
      />
      {open && (
        <OfferDialog
          title={t('play.scene-menu')}
          offers={offers}
          initial={open.offer?.id}
          onClose={() => setOpen(undefined)}
        >
          <h3>{t('run.settings')}</h3>
          <UndoRun onDone={() => setOpen(undefined)} />
          <HabitAndPace />
          <TakeOver />
        </OfferDialog>
      )}
    </>
  );
}

export function SceneBar({
  children,
  ...selection
}: Selection & { readonly children?: ReactNode }): ReactNode {
  const t = useT();
  const table = useTable();
  const { game, state, view, isGm } = table;
  const { selected } = selection;
  // The actions have the same button, and give way to these.
  const isBusy = waitingAt(table).front.length > 0 || view.run?.status === 'playing';
  const { title, order, notes } = game.display.scene(state);
  // The games' own words for a time of peace would read as a second adventure.
  const isInStory = (state.bookmark ?? state.shown) && game.rules.round(state) === null;
  return (
    <section className="scene-bar panel">
      <div className="scene-head">
        {/* The round's number gets no line of its own. */}
        <h2 className="grow">{t(isInStory ? 'play.at-table' : title).replace(/ (?=\d+$)/, '\u00A0')}</h2>
        {isGm && <LootButton />}
        {isGm && selected && <PutOnButton who={selected.id} away={!isBusy} />}
        {children}
        {isGm && <BoardButton />}
        {isGm && <SceneButtons />}
      </div>
      {notes.length > 0 && (
        <p className="row">
          {notes.map((note, index) => (
            <Badge key={index}>{t(note)}</Badge>
          ))}
        </p>
      )}
      <TurnOrder order={order} {...selection} />
    </section>
  );
}
