import { inARow } from '../../../engine/edits/changes.ts';
import { optionsOf } from '../../../engine/form-parts.ts';
import type { FieldOption, Form } from '../../../engine/form.ts';
import { costInWords, effectsOfPower } from '../../../engine/powers/describe.ts';
import { findRow, isStandIn } from '../../../engine/rows.ts';
import { say, type Text } from '../../../engine/text.ts';
import { type Step, stepOf, type Wish } from '../rules/growth.ts';
import { usualSpecialisations } from '../skills.ts';
import { STATS } from '../terms.ts';
import type { Campaign, CommandOf, Fighter } from '../types.ts';

const KINDS = ['skill', 'specialisation', 'stat', 'trait', 'power'] as const;

/** Stands for a specialisation that is yet to be typed. */
const OWN = '…';

type Ware = FieldOption & { readonly wish: Wish; readonly cost: number; readonly standIn: boolean };

function wishesOf({ tables }: Campaign, kind: (typeof KINDS)[number]): Wish[] {
  switch (kind) {
    case 'skill':
      return tables.skills.map(({ id }) => ({ skill: id }));
    case 'specialisation':
      return tables.skills.flatMap(({ id }) =>
        [...usualSpecialisations(tables, id), OWN].map((specialisation) => ({ skill: id, specialisation })),
      );
    case 'stat':
      return STATS.map((stat) => ({ stat }));
    case 'trait':
      return tables.traits.map(({ id }) => ({ trait: id }));
    case 'power':
      return tables.powers.map(({ id }) => ({ power: id }));
  }
}

const labelOf = ({ label, levels }: Step, cost: number): Text =>
  levels ? say('pick.raise.attribute', { label, ...levels, cost }) : say('pick.buy', { label, cost });

/** The cheapest first. */
function waresOf(state: Campaign, who: Fighter, wishes: readonly Wish[]): Ware[] {
  const wares = wishes.flatMap((wish): Ware | [] => {
    const step = stepOf(state, who, wish);
    if (step.beyond || !step.price) return [];
    const { cost } = step.price;
    const id = Object.values(wish).join('/');
    const power = findRow(state.tables.powers, wish.power);
    const hint = power && inARow([...costInWords(power), ...effectsOfPower(state, power)]);
    return { id, label: labelOf(step, cost), hint, wish, cost, standIn: isStandIn(step.price, 'cost') };
  });
  return [...new Map(wares.map((ware) => [ware.id, ware])).values()].toSorted((a, b) => a.cost - b.cost);
}

export function askImprovement(form: Form, state: Campaign, who: Fighter): CommandOf<'improve'> {
  const { points } = who.sheet;
  const nothing = { do: 'improve', by: who.id } as const;
  const shelves = KINDS.map((kind) => ({ kind, wares: waresOf(state, who, wishesOf(state, kind)) })).filter(
    ({ wares }) => wares.length > 0,
  );
  if (shelves.length === 0) return nothing;
  const kinds = optionsOf(
    'buy',
    shelves.map(({ kind }) => kind),
  );
  const initial = shelves.find(({ wares }) => wares.some(({ cost }) => cost <= points))?.kind;
  const kind = form.one('buy', say('ask.raise', { count: points }), kinds, { initial });
  const wares = shelves.find((shelf) => shelf.kind === kind)?.wares ?? [];
  const hint = wares.some(({ standIn }) => standIn) ? 'ask.buy.stand-in' : undefined;
  const id = form.one(kind, `buy.${kind}`, wares, { hint });
  const wish = wares.find((ware) => ware.id === id)?.wish;
  if (wish?.specialisation !== OWN) return { ...nothing, ...wish };
  const specialisation = form.words('own', 'ask.own-specialisation').trim();
  return specialisation ? { ...nothing, ...wish, specialisation } : nothing;
}
