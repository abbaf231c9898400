import { withKnownConditions } from '../engine/conditions/secrecy.ts';
import { fork } from '../engine/fork.ts';
import type { Game } from '../engine/game.ts';
import { attempt } from '../engine/hosts/table-host.ts';
import { newState } from '../engine/new-state.ts';
import type { Vitals } from '../engine/rules.ts';
import { schemasOf } from '../engine/schemas.ts';
import {
  type Character,
  type CharacterId,
  type Health,
  isHero,
  type State,
  type Veil,
} from '../engine/state.ts';
import { asBelieved } from './beliefs.ts';
import { Memo } from './memo.ts';
import { type Eyes, redact } from './redact.ts';
import { withSeenRows } from './seen-rows.ts';
import { keyOf, type Sight } from './sight.ts';

/** A state as a player may know it. It has the real one's shape, so the same screens and odds work on it. */
export type SeenState = {
  readonly state: State;
  /** Who is really behind each nameless figure in its cast. */
  readonly figures: ReadonlyMap<CharacterId, CharacterId>;
};

function healthOf({ harm, limit, down, dead }: Vitals): Health {
  if (dead) return 'dead';
  if (down) return 'down';
  if (harm <= 0) return 'unhurt';
  return harm * 2 < limit ? 'hurt' : 'badly-hurt';
}

function veilOf(game: Game, state: State, character: Character): Veil {
  const vitals = game.rules.vitals(state, character);
  switch (state.settings.foeHealth) {
    case 'numbers':
      return { health: healthOf(vitals), left: vitals.limit - vitals.harm, of: vitals.limit };
    case 'words':
      return { health: healthOf(vitals) };
    case 'nothing':
      return {};
  }
}

/** Nobody's turn would give the hidden away, so players see the turn that comes after theirs. */
function pastHiddenTurns(game: Game, state: State, { hidden }: Sight): State {
  let ahead = state;
  for (let turns = hidden.size; turns > 0; turns--) {
    const by = game.rules.acting(ahead).find((id) => hidden.has(id));
    if (by === undefined) break;
    const result = attempt(game, ahead, { command: { do: 'end-turn', by }, answers: {}, force: true });
    if (result.status === 'done') ahead = result.state;
  }
  return ahead;
}

const blanks = new Memo<Game, null, State>();

/** A new campaign, with one typical foe. */
const blankOf = (game: Game): State =>
  blanks.of(game, null, () =>
    newState(game, { cast: [{ name: '?', side: 'foes', sheet: game.content.templates.average }] }),
  );

function see(game: Game, real: State, sight: Sight): SeenState {
  const schemas = schemasOf(game);
  const blank = blankOf(game);
  const [typical] = blank.cast as [Character];
  const known = game.withKnownInitiative(withKnownConditions(asBelieved(real)));
  const truth = pastHiddenTurns(game, known, sight);
  const inSight = new Set(truth.cast.map(({ id }) => id).filter((id) => !sight.hidden.has(id)));
  const aliases = new Map<CharacterId, CharacterId>();
  const eyes: Eyes = {
    idFor: (id) => (inSight.has(id) ? id : undefined),
    isVeiled: (id) => sight.veiled.has(id),
    figureFor(id) {
      let alias = aliases.get(id) ?? `?${aliases.size + 1}`;
      while (inSight.has(alias)) alias += '?';
      aliases.set(id, alias);
      return alias;
    },
  };

  const rest = redact(schemas.state, { ...truth, cast: [] }, eyes, { ...blank, cast: [] }) ?? blank;
  const originals = new Map(truth.cast.map((character) => [character.id, character]));
  const cast = truth.cast.flatMap((character): Character | [] => {
    const seen = redact(schemas.character, character, eyes, typical);
    if (!seen) return [];
    return sight.veiled.has(seen.id) ? { ...seen, veil: veilOf(game, truth, character) } : seen;
  });
  for (const [id, alias] of aliases) {
    const original = originals.get(id) ?? typical;
    const side = isHero(original) ? original.side : typical.side;
    originals.set(alias, original);
    cast.push({ ...typical, id: alias, side, emblem: 'mask', colour: 'grey', hidden: true, veil: {} });
  }

  const state = fork({ ...rest, cast });
  for (const seen of state.cast) if (seen.veil) game.disguise(state, seen, originals.get(seen.id) ?? typical);
  if (sight.hidden.size > 0) game.disguiseScene?.(state);
  const figures = new Map([...aliases].map(([id, alias]) => [alias, id]));
  return { state: withSeenRows(game, state), figures };
}

// Most seats have the same sight, so they share one reading, which also makes their views quick to compare.
const readings = new Memo<State, string, SeenState>();

export const seenState = (game: Game, state: State, sight: Sight): SeenState =>
  readings.of(state, keyOf(sight), () => see(game, state, sight));
