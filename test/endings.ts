import { scenesVisited } from '../src/engine/adventures/recaps.ts';
import type { Game } from '../src/engine/game.ts';
import type { State } from '../src/engine/state.ts';
import { eveningStart } from '../src/table/endings/evenings.ts';
import { fightsIn, holdsWholeFight } from '../src/table/endings/fights.ts';
import { latestEnding } from '../src/table/endings/latest.ts';
import { cardLines } from '../src/table/endings/prides.ts';
import { readKnown, recentlyKnown } from '../src/table/endings/reading.ts';
import { draftTale } from '../src/table/endings/tale.ts';
import { GM, type Seat } from '../src/table/seat.ts';
import { characterOf } from '../src/engine/cast.ts';
import { openTable } from './open-table.ts';
import { strictTranslators } from './translators.ts';

export const TV: Seat = { role: 'player', name: '', characters: [] };

const translators = new Map<Game, ReturnType<typeof strictTranslators>>();

/** A table, and its endings as a seat's screen works them out. */
export async function endingsAt(game: Game, state?: State, seed = 1) {
  const opened = await openTable(game, state, seed);
  const { table, view } = opened;
  const { signs } = game.endings;
  if (!translators.has(game)) translators.set(game, strictTranslators(game));
  const languages = await translators.get(game)!;
  /** `answers` are real dice and choices, in turn. The app answers the rest. */
  async function act(
    command: object,
    { answers = [], ...settings }: { answers?: (number[] | string)[]; [setting: string]: unknown } = {},
  ) {
    const reply = await opened.send({ type: 'act', command, ...settings });
    if (!reply.ok) throw new Error(`Refused: ${JSON.stringify([command, reply])}`);
    for (let question, at = 0; (question = view().pending?.questions[0]); at++) {
      const value = answers[at] ?? (question.kind === 'choice' ? question.suggested : null);
      await opened.send({ type: 'answer', answers: [{ key: question.key, value }] });
    }
  }
  const read = (seat: Seat, isEnough: Parameters<typeof readKnown>[2]) =>
    readKnown(view(seat), (upTo) => table.page(seat, upTo), isEnough);
  return {
    ...opened,
    act,
    fightItOut: async () => {
      if (game.rules.round(view().state) === null) await act({ do: 'start-fight' });
      for (let now; game.rules.round((now = view().state)) !== null;) {
        const [actor] = game.rules.acting(now);
        await act(actor ? game.rules.decide(now, characterOf(now, actor)) : { do: 'next-round' });
      }
    },
    ending: (seat = GM) => latestEnding(signs, recentlyKnown(view(seat))),
    card: async (seat = GM) => {
      const fight = fightsIn(signs, await read(seat, (entries) => holdsWholeFight(signs, entries))).at(-1)!;
      const said = cardLines(game, view(seat).state, fight).map(({ hero, deed }) => [
        hero.name,
        languages.map((t) => t.text(deed))[0]!,
      ]);
      return { outcome: fight.outcome, prides: Object.fromEntries(said) as Record<string, string> };
    },
    /** In English, Swedish and Finnish. */
    tales: async (names = ['Ada', 'Bo'], isFinale = false) => {
      const log = await read(GM, (entries) => eveningStart(signs, entries) !== undefined);
      const party = {
        heroes: names.map((name) => ({ id: name, name })),
        isFirstEvening: !view().state.evenings,
        visited: scenesVisited(view().state, isFinale),
      };
      return languages.map((t) => draftTale(t, signs, log.slice(eveningStart(signs, log)), party));
    },
  };
}
