import { Ellipsis } from 'lucide-react';
import { type ReactNode, use, useEffect, useRef, useState } from 'react';
import { findCharacter } from '../../engine/cast.ts';
import type { Offer, TurnSlot } from '../../engine/display.ts';
import { fillForm } from '../../engine/fill-form.ts';
import { type Character, type CharacterId } from '../../engine/state.ts';
import { holds } from '../../table/seat.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { waitingAt } from '../app/waiting.ts';
import { BoardButton } from '../board/board-button.tsx';
import { ACTION_ICONS } from '../ui/action-icons.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { Badge } from '../ui/notice.tsx';
import { CharacterHealth } from './character-card.tsx';
import { OfferDialog } from './offer-dialog.tsx';
import { asksForSpot, OpenBesideBoard } from './turn-form.ts';
import { savedTurns } from './saved-turns.ts';

type Selection = { readonly selected: Character | undefined; readonly onSelect: (id: CharacterId) => void };

function Slot({ slot, selected, onSelect }: Selection & { readonly slot: TurnSlot }): ReactNode {
  const t = useT();
  const { state, view } = useTable();
  const members = slot.who.flatMap((id) => findCharacter(state, id) ?? []);
  return (
    <li
      className="turn-slot"
      data-phase={slot.phase}
      aria-current={slot.phase === 'now' ? 'step' : undefined}
    >
      {members.map((member) => (
        <button
          key={member.id}
          type="button"
          value={member.id}
          aria-pressed={member.id === selected?.id}
          aria-disabled={!holds(view.seat, member.id)}
          onClick={() => onSelect(member.id)}
        >
          <Emblem of={member} size={26} />
          <span className="turn-name">
            <span className="truncate">{member.name}</span>
            <CharacterHealth character={member} />
          </span>
        </button>
      ))}
      {(slot.initiative !== undefined || members.length > 1 || slot.phase === 'waiting') && (
        <span className="turn-note">
          {slot.initiative !== undefined && <b>{slot.initiative}</b>}
          {members.length > 1 && t('play.at-once')}
          {slot.phase === 'waiting' && t('play.slot-waiting')}
        </span>
      )}
    </li>
  );
}

/** The GM's next step for the scene, and the rest behind a button. */
function SceneButtons(): ReactNode {
  const t = useT();
  const { game, state, act } = useTable();
  const [open, setOpen] = useState<{ offer?: Offer }>();
  const offers = game.display.sceneOffers(state);
  const isBetweenTurns = game.rules.acting(state).length === 0;
  // One that waits for a spot, as a grenade that has missed does, would be forgotten behind the button.
  const first = offers
    .slice(0, 1)
    .find((offer) => (isBetweenTurns ? state.cast.length > 0 : asksForSpot(fillForm(offer))));
  const isLikeliest = isBetweenTurns && savedTurns(game, state).length === 0;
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
      <IconButton icon={Ellipsis} label={t('play.scene-menu')} data-scene-menu onClick={() => setOpen({})} />
      {open && (
        <OfferDialog
          title={t('play.scene-menu')}
          offers={offers}
          initial={open.offer?.id}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}

export function SceneBar(selection: Selection): ReactNode {
  const t = useT();
  const table = useTable();
  const { game, state, isGm } = table;
  const { title, order, notes } = game.display.scene(state);
  const strip = useRef<HTMLOListElement>(null);
  // A TV has nobody selected, and nobody to scroll it.
  const followed = selection.selected?.id ?? game.rules.acting(state)[0];
  const round = game.rules.round(state);
  useEffect(() => {
    const current = [...(strip.current?.querySelectorAll('button') ?? [])].find(
      ({ value }) => value === followed,
    );
    if (current) strip.current?.scrollTo({ left: current.offsetLeft - 56, top: current.offsetTop - 16 });
  }, [followed, round]);
  const ordered = order.length > 0;
  const slots = ordered
    ? order
    : state.cast.map(({ id }): TurnSlot => ({ who: [id], initiative: undefined, phase: 'later' }));
  return (
    <section className="scene-bar panel">
      <div className="scene-head">
        <h2 className="grow">{t(title)}</h2>
        {isGm && <BoardButton />}
        {isGm && waitingAt(table).front.length === 0 && <SceneButtons />}
      </div>
      {notes.length > 0 && (
        <p className="row">
          {notes.map((note, index) => (
            <Badge key={index}>{t(note)}</Badge>
          ))}
        </p>
      )}
      <ol
        className="turn-order"
        data-ordered={ordered}
        ref={strip}
        aria-label={t(ordered ? 'play.order' : 'play.pick')}
      >
        {slots.map((slot) => (
          <Slot key={slot.who.join()} slot={slot} {...selection} />
        ))}
      </ol>
    </section>
  );
}
