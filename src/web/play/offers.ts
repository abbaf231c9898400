import { useMemo } from 'react';
import type { Offer } from '../../engine/display.ts';
import { fillForm } from '../../engine/fill-form.ts';
import type { Game } from '../../engine/game.ts';
import { preview } from '../../engine/hosts/table-host.ts';
import type { Character, State } from '../../engine/state.ts';
import { mayCommand } from '../../table/authorise.ts';
import { useTable } from '../app/table-context.ts';

/** The offers that this seat may take up. */
export function useOffers(character: Character): Offer[] {
  const { game, state, view, isGm } = useTable();
  const { seat } = view;
  return useMemo(
    () =>
      game.display
        .offers(state, character)
        .filter((offer) => isGm || (offer.rank !== 'gm' && mayCommand(game, seat, fillForm(offer).command))),
    [game, state, seat, isGm, character],
  );
}

/** With nothing to fill in and nothing against it, a tap is all it takes. */
export function isInstant(game: Game, state: State, offer: Offer): boolean {
  const { fields, command } = fillForm(offer);
  return fields.length === 0 && !preview(game, state, command).refused;
}
