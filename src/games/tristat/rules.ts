import { characterOf } from '../../engine/cast.ts';
import { runConditionCommand } from '../../engine/conditions/commands.ts';
import { award } from '../../engine/growth/points.ts';
import type { Host } from '../../engine/host.ts';
import { dueCommand, runMorale } from '../../engine/morale/commands.ts';
import { keepCount } from '../../engine/morale/losses.ts';
import { setUses } from '../../engine/powers/stock.ts';
import { powerOr } from '../../engine/power-tactics/choose.ts';
import type { Rules } from '../../engine/rules.ts';
import { takeAction } from './rules/action.ts';
import { aim, draw, fullDefence, otherAction, reload } from './rules/actions.ts';
import { blast } from './rules/area.ts';
import { attack } from './rules/attack.ts';
import { door } from './rules/board/door.ts';
import { boardRules } from './rules/board/view.ts';
import { setStatus } from './rules/by-hand.ts';
import { check, groupCheck } from './rules/check.ts';
import { conditions } from './rules/conditions.ts';
import { escape } from './rules/escape.ts';
import { growth, improve } from './rules/growth.ts';
import { directDamage } from './rules/harm.ts';
import { passTime, spendEnergy } from './rules/time.ts';
import { collision, fall } from './rules/impacts.ts';
import { applyItem } from './rules/items.ts';
import { firstAid, surgery, tend } from './rules/medicine.ts';
import { hoursToRecover } from './rules/mending.ts';
import { health } from './rules/health.ts';
import { morale } from './rules/morale.ts';
import { dropProne, moveAlone } from './rules/movement.ts';
import { powers, invokePower } from './rules/powers.ts';
import { endFight, nextRound, settle, startFight } from './rules/round.ts';
import { addModifier, removeModifier } from './rules/scene-modifiers.ts';
import { freshStatus, hpLost, isDead, isDown } from './rules/status.ts';
import { tidy } from './rules/tidy.ts';
import { endTurn, sitOutTurn, wait } from './rules/turn.ts';
import { choke, grab, pin, release, tackle, throwHeld } from './rules/wrestling.ts';
import { statsOf } from './stats.ts';
import { acting } from './tactics/acting.ts';
import { decide } from './tactics/decide.ts';
import { judgement } from './tactics/powers.ts';
import type { Campaign, Command, TriStat } from './types.ts';

// oxfmt-ignore
function dispatch(state: Campaign, command: Command, io: Host): boolean | void {
  switch (command.do) {
    case 'attack': return takeAction(state, command, attack, io);
    case 'aim': return takeAction(state, command, aim, io);
    case 'full-defence': return takeAction(state, command, fullDefence, io);
    case 'reload': return takeAction(state, command, reload, io);
    case 'draw': return takeAction(state, command, draw, io);
    case 'other-action': return takeAction(state, command, otherAction, io);
    case 'grab': return takeAction(state, command, grab, io);
    case 'tackle': return takeAction(state, command, tackle, io);
    case 'choke': return takeAction(state, command, choke, io);
    case 'throw': return takeAction(state, command, throwHeld, io);
    case 'pin': return takeAction(state, command, pin, io);
    case 'escape': return takeAction(state, command, escape, io);
    case 'first-aid': return takeAction(state, command, firstAid, io);
    case 'surgery': return takeAction(state, command, surgery, io);
    case 'use-item': return takeAction(state, command, (action) => applyItem(rules, action, command), io);
    case 'use-power': return takeAction(state, command, (action) => invokePower(rules, action, command), io);
    case 'tend': return takeAction(state, command, tend, io);

    case 'move': return moveAlone(state, command, io);
    case 'stand': return moveAlone(state, command, io);
    case 'door': return door(state, command, io);
    case 'drop-prone': return dropProne(state, characterOf(state, command.by), io);
    case 'wait': return wait(state, characterOf(state, command.by), io);
    case 'end-turn': return endTurn(state, characterOf(state, command.by), io);
    case 'release': return release(state, command, io);
    case 'check': return check(state, command, io);
    case 'group-check': return void groupCheck(state, command, io);
    case 'spend-energy': return spendEnergy(state, command, io);

    case 'start-fight': return startFight(state, io);
    case 'next-round': return nextRound(state, io);
    case 'end-fight': return endFight(state, io);
    case 'morale': case 'run-away': case 'give-up': case 'rejoin': return runMorale(rules, state, command, io);
    case 'damage': return directDamage(state, command, io);
    case 'fall': return fall(state, command, io);
    case 'collision': return collision(state, command, io);
    case 'blast': return blast(state, command, io);
    case 'pass-time': return passTime(state, command, io);
    case 'award-experience': return award(growth, state, command, io);
    case 'improve': return improve(state, command, io);
    case 'add-modifier': return addModifier(state, command, io);
    case 'remove-modifier': return removeModifier(state, command, io);
    case 'add-condition': case 'change-condition': case 'remove-condition': return runConditionCommand(rules, state, command, io);
    case 'pass-round':
      runConditionCommand(rules, state, command, io);
      for (const who of state.cast) sitOutTurn(state, who, io);
      return;
    case 'set-uses': return setUses(state, command, io);
    case 'set-status': return setStatus(state, command, io);
  }
}

export const rules: Rules<TriStat> = {
  id: 'tristat',
  board: boardRules,
  morale,
  health,
  powers,
  conditions,
  settle(state, io) {
    settle(state, io);
    keepCount(morale, state);
  },
  tidy,
  decide: (state, character) =>
    dueCommand(morale, state, character) ??
    powerOr(rules, judgement, state, character, decide(state, character)),
  hoursToRecover,
  portraitOf: (_state, _of, isHero) => (isHero ? 'person' : 'gunman'),
  freshStatus,
  freshScene: () => ({ fight: null, holds: [], modifiers: [] }),

  run: (state, command, io) => dispatch(state, command, io) ?? undefined,

  keepDead({ status }) {
    status.dead = true;
  },

  vitals: (state, who) => ({
    harm: hpLost(who.status),
    limit: statsOf(state, who).maxHp,
    down: isDown(state, who),
    dead: isDead(state, who),
    maimed: false,
  }),

  round: ({ scene }) => scene.fight?.round ?? null,

  acting,
};
