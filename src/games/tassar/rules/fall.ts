import type { Host } from '../../../engine/host.ts';
import { part, Parts } from '../../../engine/sum.ts';
import { nameOf, say } from '../../../engine/text.ts';
import type { Character, State } from '../types.ts';
import { check, resist, speedChance, tell } from './check.ts';
import { riskInjury } from './injury.ts';
import { disengage } from './melee.ts';
import { ground, isAble, withPassengers } from './status.ts';
import { afterProtection, wound } from './wounds.ts';

const RULE = 'tassar/fall';

/** In dm: a lower fall is harmless, and each full step of this much is 1 of attack value. */
const STEP = 3;

/** In dm, by the two house rules: a risk of injury for `each` so many, or one risk `above` so many. */
export const INJURY_HEIGHTS = { each: 10, above: 12 } as const;

/** In dm: what the GM picks from when a flyer goes down. */
const FLYING_HEIGHTS = [0, 3, 6, 10, 15, 20, 30, 50];
const USUAL_HEIGHT = 6;

const injuryRisks = ({ options }: State, height: number): number =>
  options.fallInjuries === 'per-metre'
    ? Math.floor(height / INJURY_HEIGHTS.each)
    : Number(height > INJURY_HEIGHTS.above);

function breaksFall(state: State, victim: Character, io: Host): boolean {
  if (!isAble(victim)) return false;
  const outcome = check(io, 'speed', victim, speedChance(state, victim));
  tell(io, outcome, { key: 'event.landing', rule: RULE, who: victim.id });
  return outcome.success;
}

function hitGround(state: State, victim: Character, fallen: number, io: Host): void {
  const who = victim.id;
  io.record?.({ key: 'event.fall', rule: RULE, who, values: { height: fallen } });
  const height = fallen >= STEP && io.stretch(breaksFall, state, victim, io) ? fallen / 2 : fallen;
  if (height < STEP) return wound(state, victim, 0, RULE, io);

  const impact = resist(io, 'attack', undefined, Parts.from(part(RULE, 'part.fall', 12)));
  tell(io, impact, { key: 'event.impact', rule: RULE, who });
  if (!impact.success) return;
  const damage = Parts.from(part(RULE, 'part.margin', impact.margin)).plus(
    part(RULE, 'part.height', Math.floor(height / STEP)),
  );
  const wounds = afterProtection(state, victim, damage, io);
  wound(state, victim, wounds, RULE, io);
  if (wounds.total === 0) return;
  for (let risk = injuryRisks(state, height); risk > 0; risk--) riskInjury(state, victim, io);
}

/** tassar/fall: passengers fall with their carrier, and they all leave any melee behind. */
export function fallFrom(state: State, victim: Character, height: number, io: Host): void {
  const falling = withPassengers(state, victim);
  victim.status.carrier = null;
  ground(state, victim);
  io.each(falling, (each) => {
    disengage(state, each);
    if (each === victim || !each.status.dead) hitGround(state, each, height, io);
  });
}

/** tassar/wounds: a flyer that goes down falls from a height that the GM gives. After a swoop it is at the ground. */
export function fallFromTheAir(state: State, flyer: Character, io: Host): void {
  const living = withPassengers(state, flyer).filter(({ status }) => !status.dead);
  if (living.length === 0) return;
  const answer = io.choose({
    purpose: 'height',
    by: undefined,
    prompt: say('choice.height', { who: nameOf(flyer) }),
    rule: RULE,
    options: () =>
      FLYING_HEIGHTS.map((height) => ({
        id: String(height),
        label: height === 0 ? 'choice.height.none' : say('sheet.decimetres', { value: height }),
      })),
    suggested: String(flyer.status.prey === null ? USUAL_HEIGHT : 0),
  });
  const height = Number(answer);
  ground(state, flyer);
  if (height > 0) io.each(living, (each) => hitGround(state, each, height, io));
}
