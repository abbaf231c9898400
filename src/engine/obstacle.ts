import type { Host } from './host.ts';
import type { Character, RuleId } from './state.ts';
import { type MessageKey, nameOf, say, type Text } from './text.ts';

/** Why a rule forbids something. Tactics and offers ask for these too, so that they need no copy of the rule. */
export type Obstacle = { readonly rule: RuleId; readonly reason: Text };

/** The message's `{{who}}` is the one whom it is `about`. */
export const obstacle = (rule: RuleId, key: MessageKey, about: Pick<Character, 'id'>): Obstacle => ({
  rule,
  reason: say(key, { who: nameOf(about) }),
});

export function barIf(io: Pick<Host, 'bar'>, found: Obstacle | false | undefined): void {
  if (found) io.bar(found.rule, found.reason);
}
