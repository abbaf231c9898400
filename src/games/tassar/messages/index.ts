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
import camp from './camp.ts';
import chases from './chases.ts';
import checks from './checks.ts';
import flyers from './flyers.ts';
import conditions from './conditions.ts';
import items from './items.ts';
import powers from './powers.ts';
import foes from './foes.ts';
import harm from './harm.ts';
import heroes from './heroes.ts';
import moves from './moves.ts';
import options from './options.ts';
import rounds from './rounds.ts';
import sheets from './sheets.ts';
import story from './story.ts';
import storyWeapons from './story-weapons.ts';
import tables from './tables.ts';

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
  moves,
  attacks,
  camp,
  chases,
  checks,
  flyers,
  foes,
  harm,
  making,
  heroes,
  options,
  rounds,
  sheets,
  retelling,
  story,
  storyWeapons,
  tables,
] as const;
