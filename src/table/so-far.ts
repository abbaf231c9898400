import type { Gauge } from '../engine/display.ts';
import type { Game } from '../engine/game.ts';
import { tried } from '../engine/hosts/table-host.ts';
import type { CharacterId, State } from '../engine/state.ts';
import { Memo } from './memo.ts';
import type { Story, Waiting } from './record.ts';
import type { Entered } from './view.ts';

const gauges = new Memo<Waiting, null, Record<CharacterId, Gauge>>();

export function gaugesSoFar(game: Game, state: State, waiting: Waiting): Record<CharacterId, Gauge> {
  return gauges.of(waiting, null, () => {
    const harmed = waiting.events.flatMap(({ who, harm, secret }) => (harm && !secret ? who : []));
    const soFar = harmed.length > 0 ? tried(game, state, waiting.action)?.state : undefined;
    const cast = soFar?.cast.filter(({ id }) => harmed.includes(id)) ?? [];
    return Object.fromEntries(cast.map((each) => [each.id, game.display.card(soFar ?? state, each).gauge]));
  });
}

export const enteredIn = ({ entered = [], action }: Story): Entered[] =>
  entered.flatMap((key) => {
    const faces = action.answers[key];
    return typeof faces === 'object' ? { key, faces } : [];
  });
