import { type ReactNode, useEffect, useRef } from 'react';
import { findCharacter } from '../../engine/cast.ts';
import type { TurnSlot } from '../../engine/display.ts';
import { type Character, type CharacterId } from '../../engine/state.ts';
import { holds } from '../../table/seat.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Emblem } from '../ui/emblem.tsx';
import { CharacterHealth } from './character-card.tsx';

export type Selection = {
  readonly selected: Character | undefined;
  readonly onSelect: (id: CharacterId) => void;
};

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

export function TurnOrder({
  order,
  ...selection
}: Selection & { readonly order: readonly TurnSlot[] }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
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
  );
}
