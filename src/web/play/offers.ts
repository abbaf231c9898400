import { useCallback, useMemo } from 'react';
import { playersForm } from '../../engine/authority.ts';
import type { Offer } from '../../engine/display.ts';
import { type FilledForm, fillForm, type Picks } from '../../engine/fill-form.ts';
import { preview } from '../../engine/hosts/table-host.ts';
import type { Character } from '../../engine/state.ts';
import { mayCommand } from '../../table/may-command.ts';
import { useTable } from '../app/table-context.ts';
import { useLastTopic } from './last-topic.ts';

/** Fills in an offer's form as this seat may. A check starts from the last one's skill. */
export function useFill(): (offer: Offer, picks?: Picks) => FilledForm {
  const { game, state, isGm } = useTable();
  const { topic } = useLastTopic();
  return useCallback(
    (offer, picks) => {
      const filled = fillForm(offer, { ...offer.topic?.picks(topic), ...picks });
      return isGm ? filled : playersForm(game, state, filled);
    },
    [game, state, isGm, topic],
  );
}

/** The offers that this seat may take up. */
export function useOffers(character: Character | undefined): Offer[] {
  const { game, state, view, isGm } = useTable();
  const { seat } = view;
  const fill = useFill();
  return useMemo(
    () =>
      (character ? game.display.offers(state, character) : []).filter(
        (offer) => isGm || (offer.rank !== 'gm' && mayCommand(game, state, seat, fill(offer).command)),
      ),
    [game, state, seat, isGm, character, fill],
  );
}

/** With nothing to fill in and nothing against it, a tap is all it takes. Says whether it was. */
export function useInstant(): (offer: Offer) => boolean {
  const { game, state, act } = useTable();
  const fill = useFill();
  return (offer) => {
    const { fields, command } = fill(offer);
    const isInstant = fields.length === 0 && !preview(game, state, command).refused;
    if (isInstant) void act(command, { secret: offer.secret });
    return isInstant;
  };
}
