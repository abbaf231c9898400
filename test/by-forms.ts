import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import type { Offer } from '../src/engine/display.ts';
import { fillForm, type Picks } from '../src/engine/fill-form.ts';
import { seededDie } from '../src/engine/random.ts';
import type { State } from '../src/engine/state.ts';
import { playSteps } from '../src/files/play.ts';
import { loadScenario } from '../src/files/scenario.ts';
import type { Request } from '../src/table/request.ts';
import { openTable } from './open-table.ts';

const noDice = () => {
  throw new Error('The app was left to roll');
};

/** The cast of an example file at a table where the GM has only the screen's offers, and real dice for all. */
export async function byForms(file: string) {
  const scenario = await loadScenario(await readFile(`examples/${file}`));
  const { game } = scenario;
  const { display } = game;
  const cast = scenario.state.cast.map((each) => ({ ...each, rolls: 'hand' as const }));
  const table = await openTable(game, { ...scenario.state, cast }, noDice);
  const state = () => table.view().state;
  const named = (name: string) => state().cast.find((each) => each.name === name)!;
  const questions = () => table.view().pending?.questions ?? [];
  const send = async (request: Request) => expect(await table.send(request)).toEqual({ ok: true });

  async function takeUp(offers: readonly Offer[], id: string, picks: Picks = {}) {
    expect(questions()).toEqual([]);
    expect(offers.map((offer) => offer.id)).toContain(id);
    const { fields, command } = fillForm(
      offers.find((offer) => offer.id === id)!,
      picks,
    );
    expect(Object.fromEntries(fields.map(({ name, value }) => [name, value]))).toMatchObject(picks);
    await send({ type: 'act', command });
  }

  async function answer(purpose: string, value: number[] | string, by?: string) {
    const kind = typeof value === 'string' ? 'choice' : 'roll';
    const asked = questions().find(
      (each) => each.kind === kind && each.purpose === purpose && (!by || each.by === named(by).id),
    );
    expect(
      asked,
      `${purpose} among ${questions()
        .map(({ key }) => key)
        .join()}`,
    ).toBeDefined();
    await send({ type: 'answer', answers: [{ key: asked!.key, value }] });
  }

  const offersOf = (name: string) => display.offers(state(), named(name));
  const figuresOf = (of: State) => of.cast.map((each) => display.report(of, each));
  return {
    idOf: (name: string) => named(name).id,
    acting: () => game.rules.acting(state()).map((id) => state().cast.find((each) => each.id === id)!.name),
    questions,
    answer,
    answers: async (...all: Record<string, number[] | string>[]) => {
      for (const [purpose, value] of all.flatMap(Object.entries)) await answer(purpose, value);
    },
    /** Sends the form that is open when it is someone's turn, which must be this one. */
    submit: (name: string, id: string, picks?: Picks) => {
      expect(game.rules.acting(state())).toContain(named(name).id);
      return takeUp(
        offersOf(name)
          .filter(({ rank }) => rank === 'main')
          .slice(0, 1),
        id,
        picks,
      );
    },
    character: (name: string, id: string, picks?: Picks) => takeUp(offersOf(name), id, picks),
    scene: (id: string, picks?: Picks) => takeUp(display.sceneOffers(state()), id, picks),
    camp: (id: string, picks?: Picks) => takeUp(display.campOffers(state()), id, picks),
    figures: () => figuresOf(state()),
    /** The same by the file's own steps. */
    figuresAfter: (steps: number) => figuresOf(playSteps(scenario, seededDie(0), steps).state),
  };
}
