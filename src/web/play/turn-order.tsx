import './turn-order.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { findCharacter } from '../../engine/cast.ts';
import type { TurnSlot } from '../../engine/display.ts';
import { type Character, type CharacterId } from '../../engine/state.ts';
import { holds } from '../../table/seat.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { inCrowds, numberOf } from '../crowds/fold.ts';
import { Emblem } from '../ui/emblem.tsx';
import { ShortName } from '../ui/short-name.tsx';
import { CharacterHealth } from './character-card.tsx';

export type Selection = {
  readonly selected: Character | undefined;
  readonly onSelect: (id: CharacterId) => void;
};

type SlotProps = Selection & { readonly slot: TurnSlot; readonly folded: ReadonlySet<CharacterId> };

/** One of a crowd goes by number alone, and so without an initiative, which would read as part of it. */
function Slot({ slot, folded, selected, onSelect }: SlotProps): ReactNode {
  const t = useT();
  const { state, view } = useTable();
  const members = slot.who.flatMap((id) => findCharacter(state, id) ?? []);
  const isNamed = members.some(({ id }) => !folded.has(id));
  return (
    <li
      className="turn-slot"
      data-phase={slot.phase}
      data-selected={members.some(({ id }) => id === selected?.id)}
      aria-current={slot.phase === 'now' ? 'step' : undefined}
    >
      {members.map((member) => (
        <button
          key={member.id}
          type="button"
          value={member.id}
          title={member.name}
          aria-label={member.name}
          aria-pressed={member.id === selected?.id}
          aria-disabled={!holds(view.seat, member.id)}
          onClick={() => onSelect(member.id)}
        >
          <Emblem of={member} size={20} />
          <ShortName name={folded.has(member.id) ? numberOf(member) : member.name} />
          <CharacterHealth character={member} />
        </button>
      ))}
      {(slot.initiative !== undefined || members.length > 1 || slot.phase === 'waiting') && (
        <span className={isNamed || slot.phase === 'waiting' ? 'turn-note' : 'visually-hidden'}>
          {slot.initiative !== undefined && <b>{slot.initiative}</b>}
          {members.length > 1 && <span className="turn-tie">{t('play.at-once')}</span>}
          {slot.phase === 'waiting' && t('play.slot-waiting')}
        </span>
      )}
    </li>
  );
}

/** An order of more than this takes two rows of a laptop's screen. */
const MOST_IN_A_ROW = 8;

export function TurnOrder({
  order,
  ...selection
}: Selection & { readonly order: readonly TurnSlot[] }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const strip = useRef<HTMLOListElement>(null);
  // A seat that holds nobody has nobody selected.
  const followed = selection.selected?.id ?? game.rules.acting(state)[0];
  const round = game.rules.round(state);
  useEffect(() => {
    const current = [...(strip.current?.querySelectorAll('button') ?? [])].find(
      ({ value }) => value === followed,
    );
    if (current) strip.current?.scrollTo({ left: current.offsetLeft - 56, top: current.offsetTop - 4 });
  }, [followed, round]);
  const folded = inCrowds(state.cast);
  const ordered = order.length > 0;
  const slots = ordered
    ? order
    : state.cast.map(({ id }): TurnSlot => ({ who: [id], initiative: undefined, phase: 'later' }));
  return (
    <ol
      className="turn-order"
      data-ordered={ordered}
      data-long={state.cast.length > MOST_IN_A_ROW}
      ref={strip}
      aria-label={t(ordered ? 'play.order' : 'play.pick')}
    >
      {slots.map((slot) => (
        <Slot key={slot.who.join()} {...{ slot, folded }} {...selection} />
      ))}
    </ol>
  );
}
