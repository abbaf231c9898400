import { characterOf } from '../src/engine/cast.ts';
import type { Game } from '../src/engine/game.ts';
import { seededDie } from '../src/engine/random.ts';
import { isHero } from '../src/engine/state.ts';
import { newCampaign } from '../src/files/campaign/format.ts';
import { addPicture } from '../src/files/pictures/keeping.ts';
import type { Request } from '../src/table/request.ts';
import { GM } from '../src/table/seat.ts';
import type { Store } from '../src/table/store.ts';
import { Table } from '../src/table/table.ts';
import { smallAdventure } from './adventure.ts';
import { addCampaign } from './campaigns.ts';
import { exampleState } from './open-table.ts';
import { outfitted } from './outfit.ts';
import { png } from './pictures.ts';
import { randomAnswers } from './random-play.ts';

export const EVENING_PICTURES = {
  cover: png([10, 11]),
  scene: png([20, 21]),
  person: png([30, 31]),
  handout: png([40, 41]),
  board: png([50, 51]),
  hero: png([60, 61]),
};

const { cover, scene, person, handout, board, hero } = EVENING_PICTURES;

// prettier-ignore
const TERRAIN = {
  picture: board.id,
  ground: 'grass',
  grid: 1,
  walls: [[[9, 0], [9, 2]]],
  doors: [{ line: [[9, 2], [9, 3]], locked: true }],
  cover: [[[12, 7], [12, 9]]],
  water: [{ area: [[0, 9], [6, 9], [6, 10], [0, 10]], current: true }],
  floors: [{ area: [[2, 4], [8, 4], [8, 6], [2, 6]], ground: 'stone' }],
  veils: [[[16, 3], [20, 3], [20, 7], [16, 7]]],
  ink: [[[1, 1], [2, 2]]],
  props: [{ kind: 'tree', at: [5, 1], size: 1, turn: 30 }],
};

function illustratedAdventure(game: Game) {
  const adventure = smallAdventure(game);
  const [village, ford, road] = adventure.scenes;
  return {
    ...adventure,
    picture: cover.id,
    scenes: [
      {
        ...village,
        picture: scene.id,
        people: [{ ...village!.people![0], photo: person.id }],
        handouts: [{ ...village!.handouts![0], picture: handout.id }],
      },
      { ...ford, encounter: { ...ford!.encounter, board: { ...ford!.encounter!.board, ...TERRAIN } } },
      road,
    ],
  };
}

/** Plays into the second evening of an adventure, until an attack on its board waits. Returns the campaign's id. */
export async function saveMidEvening(game: Game, store: Store): Promise<string> {
  const die = seededDie('evening');
  const example = exampleState(game);
  const heroes = example.cast.filter(isHero).map(({ at: _at, ...each }, index) => ({
    ...each,
    ...(index === 0 && { photo: hero.id, ownNotes: 'Åäö, my own' }),
  }));
  const start = outfitted(game, { ...example, board: undefined, cast: heroes }, die);
  const id = await addCampaign(store, newCampaign(game, start));
  for (const picture of Object.values(EVENING_PICTURES))
    await addPicture(store, id, picture.id, picture.bytes);
  const table = await Table.open(game, store, await store.load(id), die);
  const view = () => table.view(GM);

  async function send(request: Request) {
    const { revision } = view();
    const reply = await table.handle(GM, { id: String(revision), revision, request });
    if (!reply.ok) throw new Error(JSON.stringify([request, reply]));
  }
  async function finish() {
    for (let { pending } = view(); pending; { pending } = view())
      await send({ type: 'answer', answers: randomAnswers(pending.questions, die) });
  }
  function nextMove() {
    const { state } = view();
    const [actor] = game.rules.acting(state);
    return actor === undefined ? { do: 'next-round' } : game.rules.decide(state, characterOf(state, actor));
  }

  const who = heroes.map((each) => each.id);
  for (const command of [
    { do: 'save-adventure', adventure: illustratedAdventure(game) },
    { do: 'open-adventure', adventure: 'mill' },
    { do: 'start-scene', scene: 'village' },
    { do: 'show-text' },
    { do: 'show-person', person: 'Secret-person-id' },
    { do: 'show-handout', handout: 'Secret-handout-id' },
    { do: 'hand-out-loot' },
    { do: 'end-evening', text: 'They came to the village.' },
    { do: 'begin-evening' },
    { do: 'start-scene', scene: 'ford' },
    { do: 'play-cue', cue: 'look', who },
    { do: 'play-cue', cue: 'scare', who: who.slice(0, 1) },
    { do: 'play-cue', cue: 'curse', who: who.slice(1, 2) },
    { do: 'begin-encounter' },
  ]) {
    await send({ type: 'act', command });
    await finish();
  }
  const waiting = () => view().pending?.action?.command.do;
  for (let moves = 0; moves < 3 || waiting() !== 'attack'; moves++) {
    await finish();
    await send({ type: 'act', command: nextMove() });
  }
  return id;
}
