import type { Point } from '../../../engine/board/types.ts';
import { EXTRA } from '../../../engine/form-parts.ts';
import type { Form } from '../../../engine/form.ts';
import { caughtByBlast } from '../rules/area.ts';
import { isDead } from '../rules/status.ts';
import { weaponOf } from '../rules/weapons.ts';
import type { Campaign, CommandOf, Fighter } from '../types.ts';
import { askSheltered, offer, type TriOffer, weaponOptions } from './fields.ts';

type Blast = CommandOf<'blast'>;

/** On a board it is a spot, unless the GM would rather give names. */
function askWhere(form: Form, state: Campaign, initial?: Point): Pick<Blast, 'at' | 'targets'> {
  const living = state.cast.filter((who) => !isDead(state, who));
  const byName = { ...EXTRA, initial: living.every(({ at }) => !at) };
  return state.board && !form.toggle('byName', 'ask.name-caught', byName)
    ? { at: form.spot('at', 'ask.at', { initial }) }
    : { targets: form.several('targets', 'ask.in-area', living) };
}

function withSheltered(form: Form, state: Campaign, blast: Blast): Blast {
  const caught = blast.at
    ? caughtByBlast(state, weaponOf(state, blast.weapon), blast)
    : state.cast.filter(({ id }) => blast.targets?.includes(id));
  return { ...blast, sheltered: askSheltered(form, caught) };
}

export function blastOffers(state: Campaign, living: readonly Fighter[]): TriOffer[] {
  const bombs = state.tables.weapons.filter(({ area }) => area);
  if (bombs.length === 0) return [];
  return [
    offer('blast', 'bomb', 'tristat/area', (form) => {
      const weapon = form.one('weapon', 'ask.weapon', weaponOptions(bombs), { extra: bombs.length === 1 });
      const where = askWhere(form, state);
      const thrown = form.toggle('thrown', 'ask.thrown');
      const initial = living.find(({ status }) => status.hand === weapon)?.id;
      const thrower = thrown ? form.who('thrower', 'ask.thrower', living, { initial }).id : undefined;
      return withSheltered(form, state, { do: 'blast', weapon, ...where, thrower });
    }),
  ];
}

/** board/area: the GM says where a miss lands, starting from where it was aimed. The oldest comes first. */
export function missOffers(state: Campaign): TriOffer[] {
  const [miss] = state.scene.misses ?? [];
  if (!miss) return [];
  const { weapon, thrower, aimedAt } = miss;
  return [
    offer('land-miss', 'bomb', 'board/area', (form) =>
      withSheltered(form, state, { do: 'blast', weapon, ...askWhere(form, state, aimedAt), thrower }),
    ),
  ];
}
