import { describe, expect, test } from 'vitest';
import { rulesOf } from '../../src/engine/reference.ts';
import { LANGUAGES } from '../../src/engine/text.ts';
import { GAME_IDS, loadGame } from '../../src/games/index.ts';
import { NIGHT_HOURS } from '../../src/games/tassar/rules/camp.ts';
import { INJURY_HEIGHTS } from '../../src/games/tassar/rules/fall.ts';
import { POINT_BLANK } from '../../src/games/tassar/rules/ranged.ts';
import { NIMBLE } from '../../src/games/tristat/rules/initiative.ts';
import { CAREFUL } from '../../src/games/tristat/rules/into-melee.ts';
import { SHOCKED } from '../../src/games/tristat/rules/roll.ts';
import { SEVERE_SHOCK } from '../../src/games/tristat/rules/shock.ts';
import { LAST_BREATH } from '../../src/games/tristat/rules/status.ts';
import { SHAKY_GRIP } from '../../src/games/tristat/rules/strike.ts';
import { hero, stage } from '../tassar.ts';
import { figuresIn } from './figures-in.ts';
import { eventOf } from './last-step.ts';
import { examples } from './tristat-examples.ts';

const camp = stage({ Tilda: hero({ 'first-aid': 8, cooking: 8 }, { status: { wounds: 9 } }) }).play({
  do: 'camp',
  firstAid: 'Tilda',
  cook: 'Tilda',
  hours: 1,
  dice: { 'first-aid': [1, 2], healing: [1], cooking: [1, 2] },
});
const { faces, sides } = eventOf(camp, 'event.patched-up').roll!;
const [lowestAwake] = examples['tristat/hit-points']!();

// No rule measures a move yet, so the reference is the one place that has these.
const turn = rulesOf(await (await loadGame('tristat')).reference.en()).find(
  ({ id }) => id === 'tristat/turn',
)!;
const [walk, run] = figuresIn(turn.statements[0]!.text);

/** A stored message can't be given new values, and some read better without. Their figures are held to the rules here. */
const WRITTEN: Record<string, Record<string, unknown[]>> = {
  tassar: {
    'part.point-blank': [POINT_BLANK],
    'bar.short-night': [NIGHT_HOURS],
    'bar.no-cook': [camp.get('Tilda').sheet.skills['cooking']!.level],
    'ask.rest-hours': [-eventOf(camp, 'event.rested').harm!],
    'ask.cook.hint': [-eventOf(camp, 'event.fed').harm!],
    'ask.firstAid.hint': [faces.length, sides],
    'option.firstAid.unlimited.explained': [faces.length, sides],
    'option.fallInjuries.per-metre.explained': [INJURY_HEIGHTS.each],
    'option.fallInjuries.table': [INJURY_HEIGHTS.above],
    'option.fallInjuries.table.explained': [INJURY_HEIGHTS.above],
  },
  tristat: {
    'event.move.walk': [walk],
    'event.move.run': [run],
    'move.walk': [walk],
    'move.run': [run],
    'event.critical.2': [2],
    'event.critical.3': [3],
    'event.critical.4': [4],
    'event.shock.severe': [SEVERE_SHOCK],
    'event.shocked': [SHOCKED.amount],
    'option.shockOnPass.dice-total.explained': [SHOCKED.amount],
    'option.shockOnPass.margin.explained': [SHOCKED.amount],
    'event.keeps-weapon': [SHAKY_GRIP.amount],
    'choice.death.survives': [LAST_BREATH],
    'wounds.below-zero': [lowestAwake],
    'condition.shocked': [SHOCKED.amount],
    'condition.shaky-grip': [SHAKY_GRIP.amount],
    'condition.nimble': [NIMBLE.amount],
    'ask.careful': [CAREFUL.amount],
  },
};

/** Digits that are no rule's: a singular's count, the names of rows and columns, advice on playing a foe, and sample dice. */
const NO_RULE = /_one$|^(matrix|crashScale|column|foe|refusal\.tray)\./;

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('the messages of $id', (game) => {
  test.each(LANGUAGES)('state no figure but the rules’ own, in %s', async (language) => {
    const stated = Object.entries(await game.messages[language]())
      .map(([key, text]) => [key, figuresIn(text)] as const)
      .filter(([key, figures]) => figures.length > 0 && !NO_RULE.test(key));
    expect(Object.fromEntries(stated)).toEqual(
      Object.fromEntries(stated.map(([key]) => [key, WRITTEN[game.id]?.[key]])),
    );
  });
});
