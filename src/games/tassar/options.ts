import type { OptionSpec } from '../../engine/game.ts';
import { MORALE_OPTION } from '../../engine/morale/terms.ts';

export const options = [
  { id: 'armourPenalty', rule: 'tassar/armour', choices: ['physical', 'all'] },
  { id: 'defenceNeeds', rule: 'tassar/parry', choices: ['unspent-action', 'delayed-action'] },
  { id: 'failedDefence', rule: 'tassar/parry', choices: ['helps-attacker', 'no-effect'] },
  { id: 'firstAid', rule: 'tassar/healing', choices: ['once', 'unlimited'] },
  { id: 'fallInjuries', rule: 'tassar/fall', choices: ['per-metre', 'table'] },
  { id: 'escapeEnds', rule: 'tassar/chase-end', choices: ['one-pursuit', 'chase'] },
  MORALE_OPTION,
] as const satisfies readonly OptionSpec[];

export type Options = { readonly [Spec in (typeof options)[number] as Spec['id']]: Spec['choices'][number] };
