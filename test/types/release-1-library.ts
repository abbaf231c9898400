// Compiles only while a program that was written against release 1's types still would.
import type * as Now from '../../src/index.ts';
import type * as Released from '../fixtures/library/release-1.d.ts';

type Named<T> = keyof { [Key in keyof T as string extends Key ? never : Key]: true } & string;

/** The paths of the fields and arguments that are gone. Assignability alone overlooks the optional ones. */
type Lost<Old, New, Path extends string> = unknown extends Old
  ? never
  : Old extends string | number | boolean | null | undefined | Uint8Array
    ? never
    : Old extends readonly (infer Item)[]
      ? Lost<Item, Extract<New, readonly unknown[]>[number], `${Path}[]`>
      : Old extends Promise<infer Value>
        ? Lost<Value, Awaited<New>, Path>
        : Old extends (...args: infer Args) => infer Result
          ? NonNullable<New> extends (...args: infer NewArgs) => infer NewResult
            ? LostArguments<Required<Args>, Required<NewArgs>, Path> | Lost<Result, NewResult, `${Path}()`>
            : Path
          : LostFields<Old, NonNullable<New>, Path>;

type LostFields<Old, New, Path extends string> = {
  [Key in Named<Old>]: Key extends Named<New>
    ? Lost<Old[Key & keyof Old], New[Key & keyof New], `${Path}.${Key}`>
    : `${Path}.${Key}`;
}[Named<Old>];

type LostArguments<Old, New, Path extends string> = {
  [At in keyof Old & `${number}`]: At extends keyof New
    ? Lost<Old[At], New[At], `${Path}(${At})`>
    : `${Path}(${At})`;
}[keyof Old & `${number}`];

/** A type that programs give us must take all that it took, and one that we give them must promise all that it did. */
type Given<Old extends New, New, Name extends string> = Lost<Old, New, Name>;
type Got<Old, New extends Old, Name extends string> = Lost<Old, New, Name>;

/** A method's arguments are checked both ways round, so a narrower one would pass unless it stands alone. */
type Method = 'play' | 'run' | 'odds' | 'simulate' | 'story';
type Arguments<Scenario extends Record<Method, (...args: never) => unknown>> = {
  [Name in Method]: Parameters<Scenario[Name]>;
};

type Takes<Old extends New, New> = Exclude<Old, New>;

type NothingIsLost<Paths extends never[]> = Paths;

export type Kept = NothingIsLost<
  [
    Got<typeof Released.loadScenario, typeof Now.loadScenario, 'loadScenario'>,
    Got<Released.RollunderError, Now.RollunderError, 'RollunderError'>,
    Got<Released.Scenario, Now.Scenario, 'Scenario'>,
    Got<Released.Character, Now.Character, 'Character'>,
    Got<Released.ChoiceRequest, Now.ChoiceRequest, 'ChoiceRequest'>,
    Got<Released.RollRequest, Now.RollRequest, 'RollRequest'>,
    Got<Released.LogEvent, Now.LogEvent, 'LogEvent'>,
    Got<Released.Odds, Now.Odds, 'Odds'>,
    Got<Released.Problem, Now.Problem, 'Problem'>,
    Got<Released.Simulation, Now.Simulation, 'Simulation'>,
    Given<Released.Language, Now.Language, 'Language'>,
    Given<Released.LoadOptions, Now.LoadOptions, 'LoadOptions'>,
    Given<Released.Players, Now.Players, 'Players'>,
    Given<Released.SimulationOptions, Now.SimulationOptions, 'SimulationOptions'>,
    Given<Released.Step, Now.Step, 'Step'>,
    Takes<Arguments<Released.Scenario>, Arguments<Now.Scenario>>,
    Takes<
      ConstructorParameters<typeof Released.RollunderError>,
      ConstructorParameters<typeof Now.RollunderError>
    >,
  ]
>;
