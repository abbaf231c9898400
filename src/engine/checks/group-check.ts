import { charactersOf, heroesInView } from '../cast.ts';
import type { GameEvent } from '../event.ts';
import type { Host } from '../host.ts';
import { refuse } from '../refusal.ts';
import type { Character, CharacterId, RuleId, Shapes, State } from '../state.ts';
import { counted, nameOf, say, type Text } from '../text.ts';

/** How one check went. `remark` names a critical, a fumble or the like. */
type Verdict = { readonly success: boolean; readonly remark?: Text };

/** By character, whether they passed. Those who couldn't roll are not in it. */
export type Verdicts = Map<CharacterId, boolean>;

export type GroupCheck<G extends Shapes> = {
  readonly rule: RuleId;
  /** The skill or attribute. */
  readonly what: Text;
  /** Left out, it is the heroes who are there. */
  readonly party: readonly CharacterId[] | undefined;
  isThere(this: void, character: Character<G>): boolean;
  canRoll(this: void, character: Character<G>): boolean;
  /** The game's own check, which logs its dice. */
  check(this: void, character: Character<G>): Verdict;
};

export const everyoneIn = <G extends Shapes>(
  state: State<G>,
  isThere: GroupCheck<G>['isThere'],
): Character<G>[] => heroesInView(state).filter((each) => isThere(each));

/** Those who couldn't roll have no verdict. */
type Result = { readonly id: CharacterId; readonly verdict: Verdict | undefined };

function summary(rule: RuleId, what: Text, results: readonly Result[]): GameEvent {
  const named = ({ id, verdict }: Result): Text =>
    verdict?.remark ? say('group.remarked', { who: nameOf({ id }), remark: verdict.remark }) : nameOf({ id });
  const [passed, failed, unable] = [true, false, undefined].map((success) =>
    results.filter(({ verdict }) => verdict?.success === success).map(named),
  ) as [Text[], Text[], Text[]];
  const about = (key: `group.${'passed' | 'failed' | 'unable'}`, names: Text[]): Text[] =>
    names.length > 0 ? [say(key, counted(names))] : [];
  const outcome = [
    ...about('group.passed', passed),
    ...about('group.failed', failed),
    ...about('group.unable', unable),
  ].reduce((first, next) => say('group.and-then', { first, next }));
  const tone = failed.length === 0 ? 'success' : passed.length === 0 ? 'failure' : undefined;
  return { key: 'event.group-check.result', rule, values: { what, outcome }, tone };
}

/** Everyone makes the same check, each for themselves and in any order, and one line tells who passed. */
export function askEveryone<G extends Shapes>(state: State<G>, group: GroupCheck<G>, io: Host): Verdicts {
  const { rule, what, party } = group;
  const asked = party ? charactersOf(state, party) : everyoneIn(state, group.isThere);
  const rolling = asked.filter(group.canRoll);
  if (rolling.length === 0) refuse('refusal.nobody-to-ask', rule);
  const isUnseen = rolling.every(({ hidden }) => hidden);
  io.record?.({ key: 'event.group-check', rule, values: { what }, secret: isUnseen || undefined });

  const verdicts = new Map<Character<G>, Verdict>();
  io.each(rolling, (character) => void verdicts.set(character, group.check(character)));
  const passed = new Map([...verdicts].map(([{ id }, { success }]) => [id, success]));
  if (!io.record) return passed;

  const lineAbout = (some: readonly Character<G>[]): GameEvent =>
    summary(
      rule,
      what,
      some.map((each) => ({ id: each.id, verdict: verdicts.get(each) })),
    );
  // Even a nameless "someone" would tell players that a hidden one is there.
  const seen = asked.filter(({ hidden }) => !hidden);
  if (!isUnseen) io.record(lineAbout(seen));
  if (seen.length < asked.length) io.record({ ...lineAbout(asked), secret: true });
  return passed;
}
