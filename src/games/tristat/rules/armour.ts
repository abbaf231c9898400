import type { Host } from '../../../engine/host.ts';
import { isHero } from '../../../engine/state.ts';
import { type Part, part, type Sum, sumOf } from '../../../engine/sum.ts';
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

function armourParts(layers: readonly Layer[], wearer: Fighter, blow: Piercing): Part[] {
  const parts: Part[] = [];
  for (const layer of layers) {
    const { label, value, standIn } = layer;
    const noticed = isNoticed(layer, wearer);
    if (value === 0 || (blow.throughGap && layer.partial && noticed)) continue;
    const secret = !noticed && !isHero(wearer);
    parts.push({ rule: 'tristat/armour', label, amount: value, operation: 'add', standIn, secret });
  }
  if (parts.length > 0 && blow.penetration !== 'normal')
    parts.push(blow.penetration === 'low' ? DOUBLED : HALVED);
  return parts;
}

/** What these of the wearer's layers would take off a plain hit. */
export const stoppedBy = (
  layers: readonly Layer[],
  wearer: Fighter,
  penetration: Weapon['penetration'],
): number =>
  sumOf('armour', wearer.id, armourParts(layers, wearer, { penetration, throughGap: false })).total;

/** All the layers that count against a blow, or nothing if none does. */
export function armourAgainst(state: Campaign, wearer: Fighter, blow: Piercing, io: Host): Sum | undefined {
  const { layers } = statsOf(state, wearer);
  if (layers.length === 0) return undefined;
  const parts = armourParts(layers, wearer, blow);
  return parts.length > 0 ? io.tally('armour', wearer, parts) : undefined;
}

/** Armour as one part of the damage. It is as secret, and as much a stand-in, as any of its layers. */
export const armourPart = ({ total, parts }: Sum): Part => ({
  rule: 'tristat/armour',
  label: 'part.armour',
  amount: -total,
  operation: 'add',
  standIn: parts.some(({ standIn }) => standIn),
  secret: parts.some(({ secret }) => secret),
});
