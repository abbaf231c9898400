import type { OptionSpec } from '../../engine/game.ts';
import { MORALE_OPTION } from '../../engine/morale/terms.ts';

export const options = [
  { id: 'burstCriticals', rule: 'tristat/auto-fire', choices: ['first-hit', 'all-hits'] },
  { id: 'aimedShot', rule: 'tristat/aimed-shot', choices: ['defended-normally', 'critical-defence-only'] },
  { id: 'armourOrder', rule: 'tristat/damage', choices: ['after-multiplier', 'before-multiplier'] },
  { id: 'impactArmour', rule: 'tristat/fall', choices: ['counts', 'ignored'] },
  { id: 'shockOnPass', rule: 'tristat/shock', choices: ['dice-total', 'margin'] },
  MORALE_OPTION,
] as const satisfies readonly OptionSpec[];

export type Options = { readonly [Spec in (typeof options)[number] as Spec['id']]: Spec['choices'][number] };
