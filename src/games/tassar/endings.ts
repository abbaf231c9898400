import { all, type Endings, SHARED_SIGNS } from '../../engine/endings/signs.ts';
import { growth } from './rules/experience.ts';
import type { Sheet } from './types.ts';

export const endings: Endings<Sheet> = {
  pointsPerEvening: 1,
  pointsOf: (sheet) => growth.pointsOf(sheet),
  // oxfmt-ignore
  signs: {
    ...SHARED_SIGNS,
    'event.fight': 'fight',
    'event.chase': 'chase',
    'event.crash-fight': 'caught-up',
    'event.first-aid': 'aid',
    'event.wounded': 'hurt',
    'event.faints': 'down',
    'event.fled': 'fled',
    'event.surrendered': 'gave-up',
    ...all('over', 'event.fight-over', 'event.chase-over'),
    ...all('attack', 'event.attack.melee', 'event.attack.ranged', 'event.attack.throwing', 'event.free-attack'),
    ...all('special', 'event.attack.special', 'event.special.success'),
    ...all('defended', 'event.parry.success', 'event.dodge.success'),
    ...all('outran', 'event.manoeuvre.escape.success', 'event.manoeuvre.hide.success'),
    ...all('trick',
      'event.manoeuvre.position.success', 'event.manoeuvre.disrupt.success', 'event.manoeuvre.trick.success',
      'event.tackle.success',
    ),
    ...all('bookkeeping', 'event.improved.skill', 'event.improved.attribute'),
  },
};
