import { characterOf } from '../cast.ts';
import type { Host } from '../host.ts';
import { refuse } from '../refusal.ts';
import { type CampaignCommandOf, isHero, type State } from '../state.ts';
import { nameOf } from '../text.ts';
import { formulaText, readFormula } from './formula.ts';

const rule = 'table/dice-tray';

/** table/dice-tray: it changes nothing, and only the log has it. */
export function rollDice(state: State, command: CampaignCommandOf<'roll-dice'>, io: Host): void {
  const formula = readFormula(command.formula);
  if ('problem' in formula) refuse(formula.problem, rule);
  const { terms } = formula;
  const by = command.by === undefined ? undefined : characterOf(state, command.by);
  // As a foe's or a hidden one's own line, it would be kept from players, though the dice tell nothing of anyone.
  const who = by && isHero(by) && !by.hidden ? by.id : undefined;
  const values = { who: by ? nameOf(by) : 'tray.gm', formula: formulaText(terms) } as const;
  const hasSeveralKinds = terms.filter(({ value }) => typeof value !== 'number').length > 1;
  io.aftermath(() => {
    if (hasSeveralKinds) io.record?.({ key: 'event.tray.begins', rule, who, values });
    let total = 0;
    let last;
    for (const term of terms) {
      const { sign, value } = term;
      // Nobody is named as the roller, so the app rolls even for those who use real dice.
      const roll = typeof value === 'number' ? undefined : io.roll('tray', undefined, value);
      const amount = sign * (roll?.total ?? Number(value));
      total += amount;
      last = roll ?? last;
      if (roll && hasSeveralKinds)
        io.record?.({
          key: 'event.tray.term',
          roll,
          values: { formula: formulaText([term]), total: amount },
        });
    }
    const roll = hasSeveralKinds ? undefined : last;
    io.record?.({ key: 'event.tray', rule, who, roll, values: { ...values, total } });
  });
}
