import { askEveryone, type Verdicts } from '../../../engine/checks/group-check.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { check, tell } from './check.ts';
import { calledChance, nextTry, ratingOf } from './skill-checks.ts';
import { isAble } from './status.ts';

const RULE = 'tassar/group-check';

/** Those who have given up are still there. */
export const ATTENDANCE = {
  isThere: ({ status }: Character): boolean =>
    !status.dead && (status.absent === null || status.absent === 'surrendered'),
  canRoll: isAble,
};

/** tassar/group-check */
export function groupCheck(state: State, command: CommandOf<'group-check'>, io: Host): Verdicts {
  const anyone = state.cast[0] ?? refuse('refusal.nobody-to-ask', RULE);
  return askEveryone(
    state,
    {
      ...ATTENDANCE,
      rule: RULE,
      what: ratingOf(state, anyone, command).label,
      party: command.party,
      check(who) {
        const outcome = check(io, 'check', who, calledChance(state, who, command));
        tell(io, outcome, { key: 'event.check', who: who.id, rule: 'tassar/check' });
        who.status.failedCheck = outcome.success ? null : nextTry(command);
        return { success: outcome.success, remark: outcome.special ? 'remark.special' : undefined };
      },
    },
    io,
  );
}
