import type { Condition } from '../../../engine/display.ts';
import { duration, nameOf, say, type Text } from '../../../engine/text.ts';
import { hpOf, isDead, isDown, isDying, isIncapacitated, isShocked } from '../rules/status.ts';
import { weaponName, weaponOf } from '../rules/weapons.ts';
import type { Campaign, Fighter } from '../types.ts';

function condition(id: string, rule: string, tone: Condition['tone'], detail?: Text): Condition {
  return { id, label: `condition.${id}`, rule: `tristat/${rule}`, tone, detail };
}

function ofHolds({ scene }: Campaign, { id }: Fighter): Condition[] {
  return scene.holds.flatMap(({ holder, held, pinned }) => {
    if (holder === id) return condition('holding', 'grab', 'plain', nameOf({ id: held }));
    if (held !== id) return [];
    return condition(pinned ? 'pinned' : 'held', pinned ? 'pin' : 'held', 'bad', nameOf({ id: holder }));
  });
}

function ofTheFallen(state: Campaign, who: Fighter): (Condition | false)[] {
  const { knockedOut, tended } = who.status;
  const byWounds = hpOf(state, who) < 0;
  return [
    byWounds
      ? condition('unconscious', 'hit-points', 'bad')
      : condition('unconscious', 'knock-out', 'bad', duration(knockedOut)),
    isDying(state, who) && condition('dying', 'hit-points', 'bad'),
    byWounds && tended && condition('tended', 'hit-points', 'good'),
  ];
}

/** Each clock says when it runs out. */
function ofTheStanding(state: Campaign, who: Fighter): (Condition | false)[] {
  const { prone, shockRounds, combat } = who.status;
  const { stance, aimAt, defences } = combat;
  const rounds = say('detail.rounds', { count: shockRounds });
  const shaky = (id: string | null, when: string): Condition | false =>
    id !== null &&
    condition('shaky-grip', 'disarm', 'bad', say(when, { weapon: weaponName(weaponOf(state, id)) }));
  return [
    isShocked(who) && condition(isIncapacitated(who) ? 'incapacitated' : 'shocked', 'shock', 'bad', rounds),
    combat.fumbled && condition('fumbled', 'attack-fumble', 'bad', 'detail.loses-turn'),
    combat.subdued && condition('subdued', 'escape', 'bad', 'detail.this-round'),
    prone && condition('prone', 'prone', 'bad'),
    aimAt !== null && condition('aiming', 'aim', 'good', nameOf({ id: aimAt })),
    (stance === 'aim' || stance === 'total-attack') &&
      condition('undefended', stance, 'bad', 'detail.until-turn'),
    stance === 'full-defence' && condition('full-defence', stance, 'good', 'detail.until-turn'),
    shaky(combat.shaky, 'detail.shaky-now'),
    shaky(combat.shakyNext, 'detail.shaky-next'),
    defences > 0 && {
      ...condition('defended', 'defence', 'plain'),
      label: say('condition.defended.by', { penalty: 2 * defences }),
    },
    combat.nimble && condition('nimble', 'critical-defence', 'good'),
  ];
}

export function conditionsOf(state: Campaign, who: Fighter): Condition[] {
  if (isDead(state, who)) return [condition('dead', 'hit-points', 'bad')];
  const own = isDown(state, who) ? ofTheFallen(state, who) : ofTheStanding(state, who);
  return [...own.flatMap((each) => each || []), ...ofHolds(state, who)];
}
