import { condition } from '../../../engine/display-parts.ts';
import type { Condition } from '../../../engine/display.ts';
import { duration, type MessageKey, nameOf, say } from '../../../engine/text.ts';
import { defencePenalty, exposedByStance } from '../rules/defence.ts';
import { isBelowZero, isDead, isDown, isDying, isIncapacitated, isShocked } from '../rules/status.ts';
import { weaponName, weaponOf } from '../rules/weapons.ts';
import type { Campaign, Fighter } from '../types.ts';

function ofHolds({ scene }: Campaign, { id }: Fighter): Condition[] {
  return scene.holds.flatMap(({ holder, held, pinned }) => {
    if (holder === id) return condition('holding', 'tristat/grab', 'plain', nameOf({ id: held }));
    if (held !== id) return [];
    return condition(
      pinned ? 'pinned' : 'held',
      pinned ? 'tristat/pin' : 'tristat/held',
      'bad',
      nameOf({ id: holder }),
    );
  });
}

function ofTheFallen(state: Campaign, who: Fighter): (Condition | false)[] {
  const { knockedOut, tended } = who.status;
  const byWounds = isBelowZero(state, who);
  return [
    byWounds
      ? condition('unconscious', 'tristat/hit-points', 'bad')
      : condition('unconscious', 'tristat/knock-out', 'bad', duration(knockedOut)),
    isDying(state, who) && condition('dying', 'tristat/hit-points', 'bad'),
    byWounds && tended && condition('tended', 'tristat/hit-points', 'good'),
  ];
}

/** Each clock says when it runs out. */
function ofTheStanding(state: Campaign, who: Fighter): (Condition | false)[] {
  const { prone, shockRounds, combat } = who.status;
  const { stance, aimAt, defences } = combat;
  const exposed = exposedByStance(who);
  const rounds = say('detail.rounds', { count: shockRounds });
  const shaky = (id: string | null, when: MessageKey): Condition | false =>
    id !== null &&
    condition('shaky-grip', 'tristat/disarm', 'bad', say(when, { weapon: weaponName(weaponOf(state, id)) }));
  return [
    isShocked(who) &&
      condition(isIncapacitated(who) ? 'incapacitated' : 'shocked', 'tristat/shock', 'bad', rounds),
    combat.fumbled && condition('fumbled', 'tristat/attack-fumble', 'bad', 'detail.loses-turn'),
    combat.subdued && condition('subdued', 'tristat/escape', 'bad', 'detail.this-round'),
    prone && condition('prone', 'tristat/prone', 'bad'),
    aimAt !== null && condition('aiming', 'tristat/aim', 'good', nameOf({ id: aimAt })),
    exposed !== undefined && condition('undefended', exposed, 'bad', 'detail.until-turn'),
    stance === 'full-defence' &&
      condition('full-defence', 'tristat/full-defence', 'good', 'detail.until-turn'),
    shaky(combat.shaky, 'detail.shaky-now'),
    shaky(combat.shakyNext, 'detail.shaky-next'),
    defences > 0 && {
      ...condition('defended', 'tristat/defence', 'plain'),
      label: say('condition.defended.by', { penalty: defencePenalty(who) }),
    },
    combat.nimble && condition('nimble', 'tristat/critical-defence', 'good'),
  ];
}

export function conditionsOf(state: Campaign, who: Fighter): Condition[] {
  if (isDead(state, who)) return [condition('dead', 'tristat/hit-points', 'bad')];
  const own = isDown(state, who) ? ofTheFallen(state, who) : ofTheStanding(state, who);
  const { absent } = who.status;
  if (absent) own.unshift(condition(absent, 'morale/withdrawal', 'plain'));
  return [...own.flatMap((each) => each || []), ...ofHolds(state, who)];
}
