import { itemOffers } from '../../../engine/belongings/use.ts';
import { EXTRA } from '../../../engine/form-parts.ts';
import { shotsLeft } from '../rules/loading.ts';
import { footingOf, turnOf } from '../rules/turn.ts';
import { carried, copiesOf, droppedBy, isArmed, weaponOf } from '../rules/weapons.ts';
import { UNARMED } from '../tables.ts';
import type { Campaign, Fighter } from '../types.ts';
import { attackOffer } from './attack-offer.ts';
import { spareBomb } from './board-fields.ts';
import { askMove, askTarget, offer, targetsFor, type TriOffer, weaponOptions } from './fields.ts';
import { medicalOffers } from './medical-offers.ts';
import { wrestlingOffers } from './wrestling-offers.ts';

function reloadOffer(state: Campaign, who: Fighter): TriOffer | false {
  const { hand, offHand } = footingOf(state, who);
  const weapons = carried(state, who).filter((weapon) => {
    const isReady = !state.scene.fight || weapon.id === hand || weapon.id === offHand;
    const paired = weapon.id === hand && weapon.id === offHand;
    return (
      isReady && Math.min(shotsLeft(state, who, weapon), shotsLeft(state, who, weapon, paired)) < weapon.shots
    );
  });
  return (
    weapons.length > 0 &&
    offer('reload', 'reload', 'tristat/reload', (form) => ({
      do: 'reload',
      by: who.id,
      weapon: form.one('weapon', 'ask.weapon', weaponOptions(weapons), { initial: hand }),
      ...askMove(form, state, who),
    }))
  );
}

function drawOffer(state: Campaign, who: Fighter): TriOffer | false {
  const weapons = carried(state, who);
  const { hand } = footingOf(state, who);
  const empty = { id: UNARMED.id, label: 'ask.empty-hand' } as const;
  const initial =
    droppedBy(who)[0] ?? (spareBomb(state, who) ?? weapons.find(({ id }) => id !== hand))?.id ?? empty.id;
  return (
    weapons.length > 0 &&
    offer('draw', 'swap', 'tristat/turn', (form) => {
      const weapon = form.one('weapon', 'ask.weapon', [...weaponOptions(weapons), empty], { initial });
      const others = weapons.filter(({ id }) => isArmed(weapon) && (id !== weapon || copiesOf(who, id) > 1));
      const offHand =
        others.length > 0 && form.one('offHand', 'field.offHand', [empty, ...weaponOptions(others)], EXTRA);
      return {
        do: 'draw',
        by: who.id,
        weapon,
        offHand: offHand && isArmed(offHand) ? offHand : undefined,
        ...askMove(form, state, who),
      };
    })
  );
}

/** All that would take the turn's one action. */
export function actionOffers(state: Campaign, who: Fighter): TriOffer[] {
  const by = who.id;
  const targets = targetsFor(state, who);
  const aim = offer('aim', 'aim', 'tristat/aim', (form) => ({
    do: 'aim',
    by,
    target: askTarget(form, state, who, weaponOf(state, footingOf(state, who).hand)).id,
  }));
  return [
    targets.length > 0 && attackOffer(state, who),
    targets.length > 0 && !turnOf(state, who)?.moved && aim,
    offer('full-defence', 'defend', 'tristat/full-defence', (form) => ({
      do: 'full-defence',
      by,
      ...askMove(form, state, who),
    })),
    reloadOffer(state, who),
    drawOffer(state, who),
    ...itemOffers(state, who, (form) => ({ by, ...askMove(form, state, who) })),
    ...wrestlingOffers(state, who),
    ...medicalOffers(state, [who]),
    state.scene.fight !== null &&
      offer('other-action', 'other', 'tristat/turn', (form) => ({
        do: 'other-action',
        by,
        what: form.words('what', 'ask.what') || undefined,
        ...askMove(form, state, who),
      })),
  ].flatMap((each) => each || []);
}
