import { characterOf } from '../engine/cast.ts';
import { isOutForGood } from '../engine/conditions/effects.ts';
import type { Game } from '../engine/game.ts';
import { nextCommand } from '../engine/next-command.ts';
import { randomId } from '../engine/random.ts';
import { type Character, isHero, type State } from '../engine/state.ts';
import { savedTurns } from '../engine/saved-turns.ts';
import { advance, asStored, type Change, type Situation } from './advance.ts';
import { isHeld, queueOf } from './queue.ts';
import type { Snapshot } from './view.ts';

// In a run the foes play themselves, an action at a time. It lasts through the heroes' turns, to the end of the round.

const playsItself = (character: Character): boolean => !isHero(character) && !character.takenOver;

/** What a run does next: a foe's action, or with no foe the next round. */
export type Step = { readonly foe: Character | undefined };

/** Rounds go by on their own only while there is someone whose turn would make them wait. */
const hasPerson = (game: Game, state: State): boolean =>
  game.display
    .scene(state)
    .order.flatMap(({ who }) => who.map((id) => characterOf(state, id)))
    .some((each) => !playsItself(each) && !game.rules.vitals(state, each).down && !isOutForGood(state, each));

/** There is none while a person must act or choose. */
export function stepIn(game: Game, state: State): Step | undefined {
  if (game.rules.round(state) === null || game.display.awaitsGm?.(state)) return undefined;
  const acting = game.rules.acting(state).map((id) => characterOf(state, id));
  const foe = acting.find(playsItself);
  if (foe) return { foe };
  const isOver = acting.length === 0 && savedTurns(game, state).length === 0;
  return isOver && state.settings.autoplay && hasPerson(game, state) ? { foe } : undefined;
}

export const isRunning = ({ record, halted }: Snapshot): boolean => record.running === true && !halted;

export const dueStep = (game: Game, snapshot: Snapshot): Step | undefined =>
  isRunning(snapshot) && queueOf(snapshot.record.pending).every(isHeld)
    ? stepIn(game, snapshot.state)
    : undefined;

/** The hidden lie low: when to give them away is for the GM to choose. */
export function takeStep(situation: Situation, { foe }: Step): Change {
  const { game, record, state } = situation;
  const command = foe?.hidden
    ? ({ do: 'end-turn', by: foe.id } as const)
    : asStored(nextCommand(game.rules, state, foe?.id));
  return advance(situation, {
    action: { command, answers: {} },
    author: null,
    secret: false,
    auto: true,
    since: record.revision + 1,
    after: record.cursor,
    // Players see a waiting action's id, so it mustn't count the secret changes.
    id: randomId(),
  });
}

/** A new round ends a run, or begins one where that is the habit. So does the switch itself. */
export function runsAfter(game: Game, before: Snapshot, { state, entry, running }: Change): boolean {
  const round = game.rules.round(state);
  if (round === null) return false;
  if (running !== undefined) return running;
  const habit = state.settings.autoplay ?? false;
  const isNew =
    round !== game.rules.round(before.state) || habit !== (before.state.settings.autoplay ?? false);
  return entry && isNew ? habit : isRunning(before);
}

/** After the GM has taken something back, the foes must not do it again at once. */
export const holdingStill = (game: Game, change: Change): Change =>
  stepIn(game, change.state) ? { ...change, running: false } : change;
