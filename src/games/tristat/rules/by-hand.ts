import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { keyFor, listOf, nameOf, say } from '../../../engine/text.ts';
import { statsOf } from '../stats.ts';
import type { Campaign, CommandOf, Fighter } from '../types.ts';
import { canRoll } from './ability.ts';
import { endByFalling } from './endings.ts';
import { breakHolds, HANDS, handsHolding } from './holds.ts';
import { takeSlot } from './initiative.ts';
import { setShots } from './loading.ts';
import { openTurn } from './round.ts';
import { hpOf, isShocked } from './status.ts';
import { guardNow, overruleHolds, tiedOf } from './tie.ts';
import { setProne, turnOf } from './turn.ts';
import { inHand, isArmed, namedWeapon, setDropped } from './weapons.ts';
import { addWound, restore } from './wounds.ts';

type Changes = CommandOf<'set-status'>;

function setHp(state: Campaign, who: Fighter, hp: number): void {
  const { status } = who;
  const before = hpOf(state, who);
  if (hp < before) addWound(status, before - hp, 1);
  else restore(status, hp - before);
  if (before < 0 && hp < 0) return;
  status.tended = false;
  status.recovery.reviveTried = false;
}

function setHold(state: Campaign, who: Fighter, { heldBy, pinned }: Changes): void {
  const { scene } = state;
  if (heldBy === who.id) refuse('refusal.self');
  if (heldBy !== undefined) scene.holds = scene.holds.filter(({ held }) => held !== who.id);
  if (heldBy)
    scene.holds.push({ holder: characterOf(state, heldBy).id, held: who.id, hands: 1, pinned: false });
  const holds = scene.holds.filter(({ held }) => held === who.id);
  if (pinned && holds.length === 0) refuse(say('refusal.not-held', { who: nameOf(who) }), 'tristat/pin');
  for (const hold of holds) hold.pinned = pinned ?? hold.pinned;
}

/** Only a turn that is still to come can be moved, so that nobody gets two. */
function setInitiative(state: Campaign, who: Fighter, initiative: number, io: Host): void {
  const fight = state.scene.fight ?? refuse('refusal.no-fight');
  if (who.status.absent) refuse(say('bar.gone', { who: nameOf(who) }), 'morale/withdrawal');
  const slot = fight.slots.find((each) => each.who.includes(who.id));
  if (slot?.begun) refuse(say('refusal.turn-has-come', { who: nameOf(who) }), 'tristat/initiative');
  if (slot) slot.who = slot.who.filter((id) => id !== who.id);
  fight.slots = fight.slots.filter((each) => each.who.length > 0);
  fight.absent = fight.absent.filter((id) => id !== who.id);
  if (takeSlot(fight, who, initiative).begun) openTurn(state, fight, who, true, io);
}

/** What the GM sets holds at once, even in a tie. The rest stays as the tie began. */
function overruleTie(state: Campaign, who: Fighter, changes: Changes): void {
  const { hand, offHand, prone, subdued, fullDefence } = guardNow(state, who);
  const footing = turnOf(state, who)?.footing;
  if (footing && changes.hand !== undefined) Object.assign(footing, { hand, offHand });
  if (footing && changes.shockRounds !== undefined) footing.shocked = isShocked(who);
  if (changes.heldBy !== undefined || changes.pinned !== undefined) overruleHolds(state, who);
  const tied = tiedOf(state, who);
  if (!tied) return;
  if (changes.hand !== undefined) Object.assign(tied, { guard: { ...tied.guard, hand, offHand }, lost: [] });
  if (changes.prone !== undefined) Object.assign(tied, { guard: { ...tied.guard, prone }, floored: false });
  if (changes.subdued !== undefined) tied.guard.subdued = subdued;
  if (changes.stance !== undefined) tied.guard.fullDefence = fullDefence;
  if (changes.shockRounds !== undefined) tied.shockTicks = false;
}

/** Whoever the GM puts out of the fight has no tied action either. */
function putOut(state: Campaign, who: Fighter, io: Host): void {
  const turn = turnOf(state, who);
  if (turn) turn.footing = null;
  endByFalling(state, who, io);
  overruleHolds(state, who);
}

function setHand(state: Campaign, who: Fighter, id: string, io: Host): void {
  who.status.hand = namedWeapon(state, id).id;
  who.status.offHand = null;
  setDropped(who, []);
  if (!isArmed(id) || handsHolding(state.scene.holds, who) < HANDS) return;
  breakHolds(state, ({ holder }) => holder === who.id, io);
  overruleHolds(state, who);
}

/** The GM sets values and conditions, with none of the consequences that harm would have. */
export function setStatus(state: Campaign, command: Changes, io: Host): void {
  const who = characterOf(state, command.who);
  const { status } = who;
  const { combat } = status;
  const wasAble = canRoll(state, who);
  const changed = Object.entries(command).filter(
    ([key, to]) => key !== 'do' && key !== 'who' && to !== undefined,
  );
  if (changed.length === 0) refuse('refusal.nothing-changed');
  const fields = listOf(changed.map(([field]) => keyFor('set', field)));
  io.record?.({ key: 'event.status-set', who: who.id, values: { fields }, secret: true });
  if (command.armourRevealed && !status.armourRevealed)
    io.record?.({ key: 'event.armour-revealed', who: who.id, rule: 'tristat/armour', tone: 'special' });

  if (command.hp !== undefined) setHp(state, who, command.hp);
  if (command.ep !== undefined) status.epSpent = Math.max(0, statsOf(state, who).maxEp - command.ep);
  if (command.hand !== undefined) setHand(state, who, command.hand, io);
  if (command.shots !== undefined) setShots(who, inHand(state, who), false, command.shots);
  for (const flag of ['incapacitated', 'tended', 'dead', 'armourRevealed'] as const)
    status[flag] = command[flag] ?? status[flag];
  if (command.prone !== undefined) setProne(state, who, command.prone);
  status.knockedOut = command.knockedOut ?? status.knockedOut;
  status.shockRounds =
    command.shockRounds ?? Math.max(status.shockRounds, Number(command.incapacitated ?? 0));
  status.incapacitated &&= status.shockRounds > 0;
  combat.defences = command.defences ?? combat.defences;
  combat.fumbled = command.fumbled ?? combat.fumbled;
  combat.subdued = command.subdued ?? combat.subdued;
  if (command.stance !== undefined) combat.stance = command.stance;
  setHold(state, who, command);
  if (command.initiative !== undefined) setInitiative(state, who, command.initiative, io);

  overruleTie(state, who, command);
  if (wasAble && !canRoll(state, who)) putOut(state, who, io);
}
