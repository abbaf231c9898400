import type { Host } from '../../../engine/host.ts';
import { isHero } from '../../../engine/state.ts';
import { NO_PARTS, type Part, part, type Parts, type Sum } from '../../../engine/sum.ts';
import { type Layer, statsOf } from '../stats.ts';
import type { Campaign, Fighter, Weapon } from '../types.ts';

const DOUBLED = part('tristat/weapons', 'part.low-penetration', 2, 'times');
const HALVED = part('tristat/weapons', 'part.high-penetration', 2, 'halve');

const isNoticed = (layer: Layer, wearer: Fighter): boolean => !layer.hidden || wearer.status.armourRevealed;

export const visibleLayers = (state: Campaign, wearer: Fighter): Layer[] =>
  statsOf(state, wearer).layers.filter((layer) => isNoticed(layer, wearer));

/** Whether there is partial armour that an attacker can see, and so aim round. */
export const hasGap = (state: Campaign, wearer: Fighter): boolean =>
  statsOf(state, wearer).layers.some((layer) => layer.partial && isNoticed(layer, wearer));

export type Piercing = { readonly penetration: Weapon['penetration']; readonly throughGap: boolean };

export const hidesArmour = (state: Campaign, wearer: Fighter): boolean =>
  statsOf(state, wearer).layers.some((layer) => !isNoticed(layer, wearer));

function armourParts(layers: readonly Layer[], wearer: Fighter, blow: Piercing): Parts {
  let parts = NO_PARTS;
  for (const layer of layers) {
    const { label, value, standIn } = layer;
    const noticed = isNoticed(layer, wearer);
    if (value === 0 || (blow.throughGap && layer.partial && noticed)) continue;
    const secret = !noticed && !isHero(wearer);
    parts = parts.plus({ rule: 'tristat/armour', label, amount: value, operation: 'add', standIn, secret });
  }
  if (parts === NO_PARTS) return parts;
  return parts.plus(blow.penetration === 'low' && DOUBLED).plus(blow.penetration === 'high' && HALVED);
}

/** What these of the wearer's layers would take off a plain hit. */
export const stoppedBy = (
  layers: readonly Layer[],
  wearer: Fighter,
  penetration: Weapon['penetration'],
): number => armourParts(layers, wearer, { penetration, throughGap: false }).total;

/** `asPart` is its place in the damage, as secret, and as much a stand-in, as any of the layers. */
type Armour = { readonly sum: Sum; readonly asPart: Part };

/** All the layers that count against a blow, or nothing if none does. */
export function armourAgainst(
  state: Campaign,
  wearer: Fighter,
  blow: Piercing,
  io: Host,
): Armour | undefined {
  const parts = armourParts(statsOf(state, wearer).layers, wearer, blow);
  if (parts === NO_PARTS) return undefined;
  const sum = io.tally('armour', wearer, parts);
  const asPart: Part = {
    rule: 'tristat/armour',
    label: 'part.armour',
    amount: -sum.total,
    operation: 'add',
    standIn: parts.some(({ standIn }) => standIn),
    secret: parts.some(({ secret }) => secret),
  };
  return { sum, asPart };
}
