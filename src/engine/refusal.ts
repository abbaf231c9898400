import type { RuleId } from './state.ts';
import type { Text } from './text.ts';

export type Refused = {
  readonly reason: Text;
  readonly rule?: RuleId;
  /** A rule bars the action, as opposed to its being impossible, so the GM may do it anyway. */
  readonly forcible?: boolean;
};

/** Stops a command, which then changes nothing. */
export class Refusal extends Error {
  readonly refused: Refused;

  constructor(refused: Refused) {
    super(JSON.stringify(refused.reason));
    this.refused = refused;
  }
}

/** For what makes no sense even if the GM insists. What a rule forbids goes through `Host.bar`. */
export function refuse(reason: Text, rule?: RuleId): never {
  throw new Refusal({ reason, rule });
}

/** For what is only tried out, such as a command that is half made. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
