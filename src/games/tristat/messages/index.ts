import board from '../../../engine/board/wordings.ts';
import morale from '../../../engine/morale/wordings.ts';
import retelling from '../../../engine/messages/retelling.ts';
import groupChecks from '../../../engine/checks/wordings.ts';
import sharedConditions from '../../../engine/conditions/wordings.ts';
import sharedPowers from '../../../engine/powers/wordings.ts';
import belongings from '../../../engine/belongings/wordings.ts';
import endings from '../../../engine/endings/wordings.ts';
import tales from '../../../engine/endings/story-wordings.ts';
import edits from '../../../engine/edits/wordings.ts';
import sharedGrowth from '../../../engine/growth/wordings.ts';
import tray from '../../../engine/tray/wordings.ts';
import writing from '../../../engine/adventures/editing-wordings.ts';
import adventures from '../../../engine/adventures/wordings.ts';
import making from '../../../engine/heroes/wordings.ts';
import actions from './actions.ts';
import attacks from './attacks.ts';
import onBoard from './board.ts';
import conditions from './conditions.ts';
import items from './items.ts';
import powers from './powers.ts';
import foes from './foes.ts';
import growth from './growth.ts';
import harm from './harm.ts';
import heroes from './heroes.ts';
import options from './options.ts';
import recovery from './recovery.ts';
import rounds from './rounds.ts';
import sheets from './sheets.ts';
import story from './story.ts';
import storyWeapons from './story-weapons.ts';
import tables from './tables.ts';
import wrestling from './wrestling.ts';

export const topics = [
  board,
  morale,
  groupChecks,
  tray,
  adventures,
  writing,
  endings,
  tales,
  edits,
  sharedGrowth,
  sharedConditions,
  conditions,
  sharedPowers,
  powers,
  belongings,
  items,
  actions,
  attacks,
  onBoard,
  foes,
  growth,
  harm,
  making,
  heroes,
  options,
  recovery,
  rounds,
  sheets,
  retelling,
  story,
  storyWeapons,
  tables,
  wrestling,
] as const;
