// Everything exported here is promised for ever. docs/library.md is its manual.
export { RollunderError } from './library/error.ts';
export { loadScenario } from './library/scenario.ts';
export type {
  Character,
  ChoiceRequest,
  Language,
  LoadOptions,
  LogEvent,
  Odds,
  Players,
  Problem,
  RollRequest,
  Scenario,
  Simulation,
  SimulationOptions,
  Step,
} from './library/types.ts';
