import type { GameEvent } from '../engine/event.ts';
import { playScripted } from '../engine/hosts/script-host.ts';
import type { Die } from '../engine/random.ts';
import type { State } from '../engine/state.ts';
import { participants } from '../table/journal.ts';
import type { Participant } from '../table/record.ts';
import type { Scenario } from './scenario.ts';

export type PlayedStep = { readonly events: readonly GameEvent[]; readonly cast: readonly Participant[] };

/** Plays the first `count` steps, or all. Rolls that they don't give come from `die`. */
export function playSteps(scenario: Scenario, die: Die, count?: number): { state: State; log: PlayedStep[] } {
  let { state } = scenario;
  const log = scenario.steps.slice(0, count).map((step): PlayedStep => {
    const before = state;
    const played = step.apply(before, (command, script) =>
      playScripted(scenario.game, before, command, script, die),
    );
    state = played.state;
    return { events: played.events, cast: participants(played.events, state, before) };
  });
  return { state, log };
}
