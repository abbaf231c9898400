import type { GameEvent } from '../engine/event.ts';
import { fork } from '../engine/fork.ts';
import type { Game } from '../engine/game.ts';
import type { Question } from '../engine/question.ts';
import type { Vitals } from '../engine/rules.ts';
import {
  type Character,
  type CharacterId,
  type Health,
  isHero,
  type Settings,
  type State,
  type Veil,
} from '../engine/state.ts';
import type { Part, Sum } from '../engine/sum.ts';
import { type Text, type Values, words } from '../engine/text.ts';
import type { Participant } from './record.ts';
import { holds, type Seat } from './seat.ts';

/** What a player can't see: the hidden not at all, and of the veiled no numbers. The hidden are veiled too. */
export type Sight = {
  readonly hidden: ReadonlySet<CharacterId>;
  readonly veiled: ReadonlySet<CharacterId>;
  readonly foeHealth: Settings['foeHealth'];
};

export function sightOf(seat: Seat, cast: readonly Participant[], { foeHealth }: Settings): Sight {
  const others = cast.filter(({ id }) => !holds(seat, id));
  return {
    hidden: new Set(others.filter(({ hidden }) => hidden).map(({ id }) => id)),
    veiled: new Set(others.filter((other) => other.hidden || !isHero(other)).map(({ id }) => id)),
    foeHealth,
  };
}

const among = (ids: ReadonlySet<CharacterId>, id: CharacterId | undefined): boolean =>
  id !== undefined && ids.has(id);

const REFERENCES = new Set(['who', 'target', 'of']);

/** The id of nobody in any cast, which reads as "someone". */
const UNSEEN = '?';

/** Events, questions and refusals may mention a hidden character at any depth, and an id can be a name. */
export function withoutHidden<T>(told: T, { hidden }: Sight): T {
  if (hidden.size === 0) return told;
  const unseen = (key: string, value: unknown): unknown =>
    REFERENCES.has(key) && typeof value === 'string' && hidden.has(value) ? UNSEEN : value;
  return JSON.parse(JSON.stringify(told, unseen)) as T;
}

/** A sum with a secret part goes whole, since its total would give the part away. */
function censorSum(sum: Sum, { veiled }: Sight): Sum | undefined {
  const isSecret = (part: Part): boolean => (part.secret ?? false) || among(veiled, part.of);
  return among(veiled, sum.who) || sum.parts.some(isSecret) ? undefined : sum;
}

function blank(value: Text | number): Text {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || 'minutes' in value) return words('?');
  if ('list' in value) return { list: value.list.map(blank) };
  return 'values' in value ? { key: value.key, values: withoutNumbers(value.values) } : value;
}

const withoutNumbers = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, blank(value)]));

function censorEvent(event: GameEvent, sight: Sight): GameEvent | undefined {
  const { who, target, values, harm } = event;
  if (event.secret) return undefined;
  if (among(sight.hidden, who)) {
    return target === undefined || sight.hidden.has(target) ? undefined : { key: 'event.unseen', target };
  }
  const sums = event.sums?.flatMap((sum) => censorSum(sum, sight) ?? []);
  if (!among(sight.veiled, who)) return { ...event, sums };
  return {
    ...event,
    sums,
    values: values && withoutNumbers(values),
    harm: sight.foeHealth === 'numbers' ? harm : undefined,
  };
}

export function censorEvents(events: readonly GameEvent[], sight: Sight): GameEvent[] {
  const seen = events.flatMap((event) => censorEvent(event, sight) ?? []);
  const isRepeat = ({ key, target }: GameEvent, index: number): boolean =>
    key === 'event.unseen' && seen.slice(0, index).some((old) => old.key === key && old.target === target);
  return withoutHidden(
    seen.filter((event, index) => !isRepeat(event, index)),
    sight,
  );
}

export function censorQuestion(question: Question, sight: Sight): Question {
  const seen =
    question.kind === 'roll'
      ? { ...question, need: question.need && censorSum(question.need, sight) }
      : question;
  return withoutHidden(seen, sight);
}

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

export function censorState(game: Game, state: State, sight: Sight): State {
  const cast = state.cast
    .filter(({ id }) => !sight.hidden.has(id))
    .map((character): Character => {
      const seen = { ...character, notes: '' };
      return sight.veiled.has(character.id)
        ? { ...seen, tactics: 'sensible', veil: veilOf(game, state, character) }
        : seen;
    });
  const seen = fork({
    ...state,
    cast,
    notes: '',
    modifiers: [],
    bestiary: [],
    encounters: [],
    archive: [],
    nextId: 1,
  });
  game.conceal(seen);
  return seen;
}
