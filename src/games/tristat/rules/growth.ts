import { characterOf } from '../../../engine/cast.ts';
import { nameInRulebook } from '../../../engine/deleted-rows.ts';
import { type Growth, paid } from '../../../engine/growth/points.ts';
import type { Host } from '../../../engine/host.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { refuse } from '../../../engine/refusal.ts';
import { findRow, isStandIn } from '../../../engine/rows.ts';
import { isHero } from '../../../engine/state.ts';
import { nameOf, say, type Text } from '../../../engine/text.ts';
import { MONSTERS_POWERS } from '../rows/powers.ts';
import { fitting, isForFights, isSpecialist, levelOf, specialisationName } from '../skills.ts';
import { HIGHEST } from '../terms.ts';
import type { Campaign, CommandOf, Fighter, Sheet, Tables, TriStat } from '../types.ts';
import { isDead, isDown } from './status.ts';

const RULE = 'tristat/growth';

export const growth: Growth<TriStat> = {
  rule: RULE,
  pointsOf: ({ points }) => points,
  withPoints: (sheet, points) => ({ ...sheet, points }),
  isDead,
};

export type Wish = Omit<CommandOf<'improve'>, 'do' | 'by'>;

type Price = Tables['costs'][number];

/** One step that points could buy. */
export type Step = {
  readonly label: Text;
  /** None for what is simply had or not. */
  readonly levels?: { readonly from: number; readonly to: number };
  /** None if the table has no row for it. */
  readonly price: Price | undefined;
  /** Why no points can buy it. */
  readonly beyond: Text | false;
  readonly sheet?: Partial<Sheet>;
  readonly powers?: readonly string[];
};

/** A row for this very skill, trait or power goes before the one for its kind. */
const priceOf = ({ costs }: Tables, kind: Price['buys'], id?: string): Price | undefined =>
  costs.find(
    ({ buys, only }) => only === id && (buys === 'specialisation') === (kind === 'specialisation'),
  ) ?? costs.find(({ buys, only }) => only === null && buys === kind);

const raised = (from: number, highest: number): Pick<Step, 'levels' | 'beyond'> => ({
  levels: { from, to: from + 1 },
  beyond: from >= highest && 'refusal.highest',
});

const gone = (state: Campaign, table: string, id: string): never =>
  refuse(say('refusal.not-for-sale', { name: nameInRulebook(state, table, id) }), RULE);

function skillStep(state: Campaign, who: Fighter, id: string, specialisation: string | undefined): Step {
  const row = findRow(state.tables.skills, id) ?? gone(state, 'skills', id);
  const name = nameInRulebook(state, 'skills', id);
  const { skills } = who.sheet;
  const level = levelOf(who, id);
  const specialisations = skills[id]?.specialisations ?? [];
  if (specialisation === undefined)
    return {
      label: name,
      ...raised(level, HIGHEST.level),
      price: priceOf(state.tables, isForFights(row) ? 'combat-skill' : 'skill', id),
      sheet: { skills: { ...skills, [id]: { level: level + 1, specialisations } } },
    };
  const label = say('change.detail', { name, detail: specialisationName(specialisation) });
  return {
    label,
    price: priceOf(state.tables, 'specialisation', id),
    beyond:
      (level === 0 && say('refusal.level-first', { skill: name })) ||
      (isSpecialist(state, who, id, fitting(specialisation)) && say('refusal.has-it', { what: label })) ||
      (specialisations.length >= HIGHEST.specialisations && 'refusal.highest'),
    sheet: { skills: { ...skills, [id]: { level, specialisations: [...specialisations, specialisation] } } },
  };
}

/** A trait that only takes away is a defect, and points buy it off. */
function traitStep(state: Campaign, { sheet }: Fighter, id: string): Step {
  const { combat, hp, ep, damage, meleeDamage } =
    findRow(state.tables.traits, id) ?? gone(state, 'traits', id);
  const effects = [combat, hp, ep, damage, meleeDamage];
  const isDefect = Math.min(...effects) < 0 && Math.max(...effects) <= 0;
  const { [id]: from = 0, ...others } = sheet.traits;
  const to = isDefect ? from - 1 : from + 1;
  return {
    label: nameInRulebook(state, 'traits', id),
    levels: { from, to },
    price: priceOf(state.tables, isDefect ? 'defect' : 'trait', id),
    beyond: (to < 0 && 'refusal.no-defect') || (to > HIGHEST.level && 'refusal.highest'),
    sheet: { traits: to > 0 ? { ...sheet.traits, [id]: to } : others },
  };
}

function powerStep(state: Campaign, { powers = [] }: Fighter, id: string): Step {
  if (!findRow(state.tables.powers, id)) gone(state, 'powers', id);
  const label = nameInRulebook(state, 'powers', id);
  const price = priceOf(state.tables, 'power', id);
  return {
    label,
    price: price?.only === null && MONSTERS_POWERS.includes(id) ? undefined : price,
    beyond:
      (powers.includes(id) && say('refusal.has-it', { what: label })) ||
      (powers.length >= LIMITS.powers && 'refusal.highest'),
    powers: [...powers, id],
  };
}

export function stepOf(state: Campaign, who: Fighter, wish: Wish): Step {
  const { stat, trait, skill, specialisation, power } = wish;
  const named = [stat, trait, skill, power].filter((each) => each !== undefined);
  if (named.length > 1 || (specialisation && !skill)) refuse('refusal.buy-one', RULE);
  if (skill) return skillStep(state, who, skill, specialisation);
  if (trait) return traitStep(state, who, trait);
  if (power) return powerStep(state, who, power);
  if (!stat) return refuse('refusal.buy-one', RULE);
  return {
    label: `field.${stat}`,
    ...raised(who.sheet[stat], HIGHEST.stat),
    price: priceOf(state.tables, 'stat'),
    sheet: { [stat]: who.sheet[stat] + 1 },
  };
}

/** tristat/growth */
export function improve(state: Campaign, command: CommandOf<'improve'>, io: Host): void {
  const learner = characterOf(state, command.by);
  const { label, levels, price, beyond, sheet, powers } = stepOf(state, learner, command);
  if (beyond) refuse(beyond, RULE);
  if (!price) refuse(say('refusal.no-price', { what: label }), RULE);
  // More HP would wake them, or bring them back to life.
  if (isDown(state, learner)) refuse(say('refusal.grows-awake', { who: nameOf(learner) }), RULE);
  if (state.scene.fight) io.bar(RULE, 'bar.grows-after-fight');
  learner.sheet = { ...paid(growth, learner, price.cost, io), ...sheet };
  if (powers) learner.powers = powers;
  const change = levels ? say('figure.change', { field: label, ...levels }) : label;
  io.record?.({
    key: 'event.grows',
    rule: RULE,
    who: learner.id,
    values: { change, count: price.cost },
    tone: 'success',
    standIn: isStandIn(price, 'cost'),
    secret: !isHero(learner),
  });
}
