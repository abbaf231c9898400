import { type Character, type CharacterId, isHero, type Settings } from '../engine/state.ts';
import { holds, type Seat } from './seat.ts';

/** What a player can't see: the hidden not at all, and of the veiled no numbers. The hidden are veiled too. */
export type Sight = {
  readonly hidden: ReadonlySet<CharacterId>;
  readonly veiled: ReadonlySet<CharacterId>;
  readonly foeHealth: Settings['foeHealth'];
};

type Figure = Pick<Character, 'id' | 'side' | 'hidden'>;

export function sightOf(
  seat: Seat,
  cast: readonly Figure[],
  { foeHealth }: Pick<Settings, 'foeHealth'>,
): Sight {
  const others = cast.filter(({ id }) => !holds(seat, id));
  return {
    hidden: new Set(others.filter(({ hidden }) => hidden).map(({ id }) => id)),
    veiled: new Set(others.filter((other) => other.hidden || !isHero(other)).map(({ id }) => id)),
    foeHealth,
  };
}

/** Of one cast, who is hidden follows from who is veiled. */
export const keyOf = ({ foeHealth, veiled }: Sight): string => JSON.stringify([foeHealth, ...veiled]);

export const among = (ids: ReadonlySet<CharacterId>, id: CharacterId | undefined): boolean =>
  id !== undefined && ids.has(id);

/** The same for all seats that have the same sight of one cast, and quicker to work out than the sight. */
export const sightKey = (
  seat: Seat,
  cast: readonly Figure[],
  { foeHealth }: Pick<Settings, 'foeHealth'>,
): string =>
  cast.reduce<string>(
    (key, each, at) => (holds(seat, each.id) && (each.hidden || !isHero(each)) ? `${key} ${at}` : key),
    foeHealth,
  );
