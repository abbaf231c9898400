import { describe, expect, test } from 'vitest';
import { exampleState, openTable } from '../../test/open-table.ts';
import { randomAnswers, randomCommand } from '../../test/random-play.ts';
import { strictTranslators } from '../../test/translators.ts';
import { newState } from '../engine/new-state.ts';
import { seededDie } from '../engine/random.ts';
import { recruitOf } from '../engine/recruit.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { eventLines } from '../text/narrate.ts';
import { namesIn } from '../text/translator.ts';
import type { Request } from './request.ts';
import { GM, type Seat } from './seat.ts';

const seatOf = (id: string): Seat => ({ role: 'player', name: `${id}’s player`, characters: [id] });
const [ADA, BO, CY] = [seatOf('Ada'), seatOf('Bo'), seatOf('Cy')];
const OK = { ok: true };
const [PASS, FAIL] = [
  [1, 2],
  [5, 6],
];

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('in $id', async (game) => {
  const [english] = await strictTranslators(game);
  const [what, everyone] =
    game.id === 'tassar'
      ? ['Speed', { do: 'group-check', attribute: 'speed' }]
      : ['Body', { do: 'group-check', stat: 'body' }];

  async function party() {
    const hero = recruitOf(exampleState(game).cast[0]!);
    const cast = ['Ada', 'Bo', 'Cy'].map((name) => ({ ...hero, id: name, name }));
    const opened = await openTable(game, newState(game, { cast }));
    const { send, view } = opened;
    const act = (command: object, seat = GM, secret = false) =>
      send({ type: 'act', command, secret } as Request, seat);
    const roll = (seat: Seat, value: number[]) =>
      send({ type: 'answer', answers: [{ key: view(seat).pending!.questions[0]!.key, value }] }, seat);
    const lastLine = (seat = GM) => {
      const entry = Object.values(view(seat).recent).at(-1);
      return entry && eventLines(english!, entry.events.at(-1)!, namesIn(entry.cast))[0];
    };
    return { ...opened, act, roll, lastLine };
  }

  describe(`${game.id}/group-check`, () => {
    test('each phone is asked for its own dice, in any order, and one undo takes all of it back', async () => {
      const { act, roll, send, view, lastLine } = await party();
      const before = view().state;
      await act(everyone);
      expect(
        [ADA, BO, CY, GM].map((seat) =>
          view(seat)
            .pending!.questions.map(({ by }) => by)
            .join(),
        ),
      ).toEqual(['Ada', 'Bo', 'Cy', 'Ada,Bo,Cy']);
      await roll(CY, PASS);
      await roll(ADA, PASS);
      await roll(BO, FAIL);
      expect(lastLine(ADA)).toBe(`${what}: Ada and Cy pass. Bo fails.`);
      await send({ type: 'undo' });
      expect([view().state, lastLine()]).toEqual([before, undefined]);
    });

    test('anyone’s wrong dice can be taken back afterwards, and the others’ stand', async () => {
      const { act, roll, send, view, lastLine } = await party();
      await act(everyone);
      for (const seat of [ADA, BO, CY]) await roll(seat, FAIL);
      await send({ type: 'retract', key: view().last!.entered[0]!.key });
      await roll(ADA, PASS);
      expect(lastLine()).toBe(`${what}: Ada passes. Bo and Cy fail.`);
    });

    test('a secret one shows on no phone, before or after, and a player can’t ask', async () => {
      const { act, roll, view, lastLine } = await party();
      const before = view(ADA);
      await act(everyone, GM, true);
      expect(view(ADA)).toEqual(before);
      for (const faces of [FAIL, FAIL, PASS]) await roll(GM, faces);
      expect([view(ADA), lastLine()]).toEqual([before, `${what}: Cy passes. Ada and Bo fail.`]);
      expect(await act(everyone, ADA)).toMatchObject({ ok: false, reason: 'refusal.not-yours' });
    });

    test('a hidden hero is asked only by name, and the others’ line says nothing of them', async () => {
      const { act, roll, send, view, lastLine } = await party();
      await act({ do: 'edit', who: 'Cy', profile: { hidden: true } });
      await act(everyone);
      expect(view().pending!.waitingFor).toEqual(['Ada', 'Bo']);
      await send({ type: 'cancel' });
      await act({ ...everyone, party: ['Ada', 'Cy'] });
      await roll(CY, FAIL);
      await roll(ADA, PASS);
      expect([lastLine(ADA), lastLine()]).toEqual([`${what}: Ada passes.`, `${what}: Ada passes. Cy fails.`]);
      expect(JSON.stringify(view(ADA).recent)).not.toMatch(/Cy|"\?"/);
    });

    test('the rest go on if one leaves while the dice are out', async () => {
      const { act, roll, lastLine } = await party();
      await act(everyone);
      await roll(ADA, PASS);
      await act({ do: 'archive', who: 'Cy' });
      await roll(BO, PASS);
      expect(lastLine()).toBe(`${what}: Ada and Bo pass.`);
    });
  });

  describe('table/dice-tray', () => {
    const d20 = { do: 'roll-dice', formula: 'd20' };

    test('a player rolls openly and as themselves, and only the GM in secret', async () => {
      const { act, view, lastLine } = await party();
      expect(await act({ ...d20, by: 'Ada' }, ADA)).toEqual(OK);
      expect(lastLine(BO)).toMatch(/^Ada rolls d20 and gets (\d+)\. \[\1\]$/);
      const refused = [
        await act({ ...d20, by: 'Bo' }, ADA),
        await act(d20, ADA),
        await act({ ...d20, by: 'Ada' }, ADA, true),
      ];
      expect(refused.map(({ ok }) => ok)).toEqual([false, false, false]);
      const before = view(BO);
      await act(d20, GM, true);
      expect(view(BO)).toEqual(before);
      expect(lastLine()).toMatch(/^The GM rolls d20/);
    });

    test('at any moment of play it changes nothing but the log, and undo takes back only the roll', async () => {
      const { send, view } = await openTable(game);
      const die = seededDie(3);
      const situation = () => [view().state, view().pending?.events, view().pending?.questions];
      const met = new Set<string>();
      for (let step = 0; step < 14; step++) {
        const { pending, state } = view();
        await send(
          pending
            ? { type: 'answer', answers: randomAnswers(pending.questions, die) }
            : { type: 'act', command: randomCommand(game, state, die) },
        );
        met.add(view().pending ? 'question' : 'rest').add(game.rules.round(view().state) ? 'fight' : 'peace');
        const [before, log] = [situation(), view().recent];
        expect(await send({ type: 'act', command: d20 })).toEqual(OK);
        expect(situation()).toEqual(before);
        await send({ type: 'undo' });
        expect([situation(), view().recent]).toEqual([before, log]);
      }
      expect([...met]).toEqual(expect.arrayContaining(['question', 'rest', 'fight']));
    });
  });
});
