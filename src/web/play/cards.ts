import type { Card, Gauge } from '../../engine/display.ts';
import type { Game } from '../../engine/game.ts';
import type { Character, Health, State, Veil } from '../../engine/state.ts';
import { say } from '../../engine/text.ts';
import { allPending } from '../../table/view.ts';
import { useTable } from '../app/table-context.ts';

const cards = new WeakMap<State, Map<Character, Card>>();

/** The cast, the turn order and the board all draw the same card, which is worked out once for each state. */
export function cardOf(game: Game, state: State, character: Character): Card {
  const known = cards.get(state) ?? new Map<Character, Card>();
  const card = known.get(character) ?? game.display.card(state, character);
  cards.set(state, known.set(character, card));
  return card;
}

export type ShownGauge = Omit<Gauge, 'label'>;

const ROUGH_SHARE: Readonly<Record<Health, number>> = {
  unhurt: 4,
  hurt: 3,
  'badly-hurt': 1,
  down: 0,
  dead: 0,
};

function veiledGauge({ health, left, of }: Veil, harm: number): ShownGauge | undefined {
  if (left === undefined || of === undefined)
    return health && { left: `health.${health}`, value: ROUGH_SHARE[health], min: 0, max: 4 };
  const value = Math.max(0, left - harm);
  return { left: say('play.health-left', { left: value, of }), value, min: 0, max: of };
}

/** With what a waiting action has done so far, as the log already tells of that. */
export function useGauge(character: Character): ShownGauge | undefined {
  const { game, state, view } = useTable();
  const { id, veil } = character;
  const waiting = allPending(view);
  if (!veil)
    return (
      waiting.find(({ gauges }) => Object.hasOwn(gauges, id))?.gauges[id] ??
      cardOf(game, state, character).gauge
    );
  const harm = waiting
    .flatMap(({ events }) => events)
    .reduce((sum, event) => sum + (event.who === id ? (event.harm ?? 0) : 0), 0);
  return veiledGauge(veil, harm);
}
