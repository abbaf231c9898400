import { all, type Endings, SHARED_SIGNS } from '../../engine/endings/signs.ts';
import { growth } from './rules/growth.ts';
import type { TriStat } from './types.ts';

export const endings: Endings<TriStat['sheet']> = {
  pointsPerEvening: 3,
  pointsOf: (sheet) => growth.pointsOf(sheet),
  // oxfmt-ignore
  signs: {
    ...SHARED_SIGNS,
    'event.fight-starts': 'fight',
    'event.fight-ends': 'over',
    'event.fight-decided': 'decided',
    'event.damage-roll': 'force',
    'event.grows': 'bookkeeping',
    ...all('attack',
      'event.attacks.armed', 'event.attacks.unarmed', 'event.attacks.burst', 'event.attacks.aimed', 'event.attacks.disarm',
      'event.attacks.armour-gap', 'event.attacks.knock-out', 'event.attacks-spot', 'event.grab', 'event.choke',
      'event.throw', 'event.pin',
    ),
    ...all('special', 'event.attack.critical', 'event.defence.critical', 'event.roll.critical'),
    ...all('defended', 'event.defence.success', 'event.avoids-blast'),
    ...all('aid', 'event.first-aid.revive', 'event.first-aid.treat', 'event.surgery'),
    ...all('trick', 'event.grab.done', 'event.tackle.done', 'event.throw.done', 'event.pin.done', 'event.escape.won'),
    ...all('mended', 'event.treated', 'event.surgery.done'),
    ...all('hurt', 'event.harmed', 'event.harmed.critical'),
    ...all('down', 'event.falls', 'event.knocked-out'),
  },
};
