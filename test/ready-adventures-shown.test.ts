import { expect, test, vi } from 'vitest';
import { whereNow } from '../src/engine/adventures/bookmark.ts';
import { spotlightOf } from '../src/engine/adventures/spotlight.ts';
import { drawParty } from '../src/engine/heroes/party.ts';
import { newState } from '../src/engine/new-state.ts';
import { seededDie } from '../src/engine/random.ts';
import { LANGUAGES } from '../src/engine/text.ts';
import { loadGame } from '../src/games/index.ts';
import { type Seat, VIEWER } from '../src/table/seat.ts';
import { type Step, stepsOf } from '../src/web/adventures/run/steps.ts';
import { momentOf } from '../src/web/stage/moment.ts';
import { follow, openStage } from '../src/web/stage/staging.ts';
import { endingsAt } from './endings.ts';
import { notesIn, phraseOf } from './phrases.ts';
import { strictTranslators } from './translators.ts';

// The app reads the browser's languages as it loads.
vi.stubGlobal('navigator', { languages: [] });
const { tellAdventure } = await import('../src/web/adventures/ready/tell.ts');

test.each([
  ['tassar', 'sv'],
  ['tristat', 'fi'],
] as const)(
  'the ready adventure of %s is played by its suggested steps, and a phone and a TV get only what is shown',
  async (id, language) => {
    const game = await loadGame(id);
    const adventure = await tellAdventure(game, language);
    const t = (await strictTranslators(game))[LANGUAGES.indexOf(language)]!;
    const cast = drawParty(await game.content.heroes(), game.tables, 3, t, seededDie(1));
    const start = {
      ...newState(game, { cast }),
      adventures: [adventure],
      bookmark: { adventure: adventure.id },
    };
    const { table, view, act, fightItOut, ending } = await endingsAt(game, start);
    const hero = start.cast[0]!.id;
    const seats: Seat[] = [{ role: 'player', name: 'Ada', characters: [hero] }, VIEWER];

    let staging = openStage(game, view(VIEWER));
    const sent: string[] = [];
    function hear() {
      const views = seats.map((seat) => view(seat));
      sent.push(JSON.stringify(views));
      staging = follow(game, staging, views[1]!);
    }
    let stopHearing = table.subscribe(hear);

    async function show(command: object, kind: string, phrase: string) {
      // A person may have been named in a text.
      expect(kind !== 'person' && sent.some((each) => each.includes(phrase)), phrase).toBe(false);
      await act(command);
      const shown = [momentOf(game, { ...staging, queue: [] }), spotlightOf(view(seats[0]).state)];
      expect(shown).toMatchObject([{ kind }, { kind }]);
      for (const each of shown) expect(JSON.stringify(each)).toContain(phrase);
    }

    async function use(step: Step, text?: string) {
      if (step.kind === 'text') return show({ do: 'show-text' }, 'text', phraseOf(text));
      if (step.kind === 'person')
        return show({ do: 'show-person', person: step.person.id }, 'person', step.person.name);
      if (step.kind === 'handout')
        return show({ do: 'show-handout', handout: step.handout.id }, 'handout', phraseOf(step.handout.text));
      if (step.kind === 'cue')
        return act({ do: 'play-cue', cue: step.cue.id, who: step.cue.for === 'one' ? [hero] : undefined });
      if (step.kind !== 'encounter') return act({ do: 'hand-out-loot' });
      await act({ do: 'begin-encounter' });
      for (const seat of seats)
        expect(
          view(seat)
            .state.cast.map(({ name }) => name)
            .join(),
        ).toContain(step.encounter.cast[0]!.name);
      // Two more views of each blow would be most of this test's time.
      stopHearing();
      await fightItOut();
      hear();
      stopHearing = table.subscribe(hear);
      for (const seat of seats) expect(ending(seat)).toMatchObject({ kind: 'fight' });
    }

    const steps = () => stepsOf(game, view().state, whereNow(view().state)!);
    for (const scene of adventure.scenes) {
      await act({ do: 'start-scene', scene: scene.id });
      for (const seat of seats) expect(view(seat).state.shown?.name).toBe(scene.name);
      for (let step; (step = steps().find(({ standing }) => standing === 'next'));)
        await use(step, scene.text);
      expect(steps().filter(({ standing }) => standing === 'ready')).toEqual([]);
    }
    await act({ do: 'end-evening', text: 'The end.', finale: true });
    for (const seat of seats) expect(ending(seat)).toMatchObject({ kind: 'good-night' });

    expect(notesIn(JSON.stringify(view()), adventure).length).toBeGreaterThan(adventure.scenes.length);
    expect(notesIn(sent.join(), adventure)).toEqual([]);
  },
);
