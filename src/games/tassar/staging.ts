import type { Staging } from '../../engine/adventures/staging.ts';
import { idsOf } from '../../engine/cast.ts';
import { forbids } from '../../engine/conditions/effects.ts';
import { fillForm } from '../../engine/fill-form.ts';
import { campOffer } from './display/camp-offers.ts';
import { rules } from './rules.ts';
import { groupCheck } from './rules/group-check.ts';
import { rescue } from './rules/hazards.ts';
import { isAble } from './rules/status.ts';
import type { Command, CommandOf, Tassar } from './types.ts';

export const staging: Staging<Tassar> = {
  hasChases: true,

  together(state, order, party) {
    if (order.do !== 'camp') return undefined;
    // The best nurse and cook step in, as they do on the camp's own form.
    const { hours } = order as CommandOf<'camp'>;
    return fillForm(campOffer(state), { hours, party }).command as Command;
  },

  check: groupCheck,

  /** adventure/encounters: those who fled the last fight are back for this one. */
  open(state, { opening, heroes, foes, surprised }, io) {
    for (const { status } of heroes) status.absent = null;
    const [fleeing, pursuers] = opening === 'flight' ? [heroes, foes] : [foes, heroes];
    const free = fleeing.filter((each) => isAble(each) && !forbids(state, each, 'noMove'));
    const leader = free.find(({ hidden }) => !hidden) ?? free[0] ?? fleeing[0];
    const command: Command =
      leader && (opening === 'flight' || opening === 'pursuit')
        ? { do: 'start-chase', by: leader.id, fleeing: idsOf(fleeing), pursuers: idsOf(pursuers) }
        : { do: 'start-fight', surprised: idsOf(surprised) };
    rules.run(state, command, io);
  },

  /** adventure/scenes: nobody is left in the water. */
  leave(state, io) {
    for (const { id, status } of state.cast) if (status.water !== null) rescue(state, { who: id }, io);
  },
};
