import { usualParty } from '../src/engine/adventures/cues.ts';
import { requireScene } from '../src/engine/adventures/bookmark.ts';
import type { Adventure } from '../src/engine/adventures/types.ts';
import { fork } from '../src/engine/fork.ts';
import type { Game } from '../src/engine/game.ts';
import { drawParty } from '../src/engine/heroes/party.ts';
import { WITH_MORALE } from '../src/engine/morale/terms.ts';
import { newState } from '../src/engine/new-state.ts';
import { type Command, perform } from '../src/engine/perform.ts';
import { type Die, seededDie } from '../src/engine/random.ts';
import { fightItOut } from '../src/engine/simulation/fight.ts';
import { SimulatingHost } from '../src/engine/simulation/simulating-host.ts';
import { isHero, type Recruit, type State } from '../src/engine/state.ts';

type Leg = {
  /** Cues, and `fight` for the encounter. */
  readonly steps: readonly string[];
  /** What the scene's notes say for other numbers of heroes, line for line of its encounter. */
  readonly counts?: Readonly<Record<number, number[]>>;
  /** The wounds that they give the foe when there are two heroes. */
  readonly headStart?: number;
  /** The HP that they give back to a hero who has less afterwards. */
  readonly patchedTo?: number;
};

/** The hard way through each adventure: every hazard that the dice bring, and no fight talked away. */
const ROUTES: Readonly<Record<string, Readonly<Record<string, Leg>>>> = {
  tassar: {
    stream: { steps: ['bridge', 'splash', 'nettles'] },
    ferns: { steps: ['sneeze', 'fight', 'breath'], counts: { 2: [2], 4: [4], 5: [5] } },
    meadow: { steps: ['fight', 'sleep'], headStart: 4 },
    mill: { steps: ['danger', 'fight'] },
  },
  tristat: {
    harbour: { steps: ['ladder', 'fall'] },
    warehouse: {
      steps: ['creep', 'fight', 'miles'],
      counts: { 2: [1, 2], 4: [1, 5], 5: [1, 6] },
      patchedTo: 20,
    },
    road: { steps: ['ditch', 'call', 'bleed'] },
    farm: { steps: ['rest'] },
    bog: { steps: ['fight'], counts: { 2: [1, 0], 4: [1, 3], 5: [1, 3] } },
  },
};

/** Shares of the fights, but for `rounds`, which is a mean. `hurt` is that any hero took harm in it. */
export type Figures = Record<'won' | 'hurt' | 'down' | 'dead' | 'rounds', number>;

function fight(game: Game, state: State, io: SimulatingHost, { counts, headStart }: Leg): Figures {
  const { rules } = game;
  const vitals = () => state.cast.filter(isHero).map((each) => rules.vitals(state, each));
  const before = vitals();
  if (before.every(({ down }) => down)) return { won: 0, hurt: 0, down: 1, dead: 0, rounds: 0 };
  perform(game, state, { do: 'begin-encounter', counts: counts?.[before.length] }, io);
  if (headStart && before.length === 2)
    perform(game, state, { do: 'damage', who: state.cast.at(-1)!.id, amount: headStart }, io);
  const { rounds } = fightItOut(rules, state, io);
  const any = (what: 'harm' | 'down' | 'dead') =>
    Number(vitals().some((now, at) => now[what] > before[at]![what]));
  // Those who get away from a chase have won it.
  const isOutrun = state.cast.every((each) => !isHero(each) || !rules.vitals(state, each).down);
  const isBeaten = state.cast.every((each) => isHero(each) || rules.morale.standing(state, each) !== 'in');
  return {
    won: Number(isOutrun || isBeaten),
    hurt: any('harm'),
    down: any('down'),
    dead: any('dead'),
    rounds,
  };
}

function playThrough(game: Game, adventure: Adventure, cast: Recruit[], die: Die): Map<string, Figures> {
  const state = fork(newState(game, { cast, options: WITH_MORALE }));
  state.settings = { ...state.settings, gentle: false };
  state.adventures = [adventure];
  const io = new SimulatingHost(die);
  const play = (command: object) => perform(game, state, command as Command, io);
  const fights = new Map<string, Figures>();
  play({ do: 'open-adventure', adventure: adventure.id });
  for (const [scene, leg] of Object.entries(ROUTES[game.id]!)) {
    play({ do: 'start-scene', scene });
    for (const step of leg.steps) {
      const here = requireScene(state);
      const cue = here.scene.cues?.find(({ id }) => id === step);
      if (!cue) fights.set(scene, fight(game, state, io, leg));
      else if (usualParty(game, state, here, cue).length > 0) play({ do: 'play-cue', cue: step });
    }
    const { patchedTo: hp } = leg;
    if (hp === undefined) continue;
    for (const each of state.cast.filter(isHero)) {
      const { limit, harm, dead } = game.rules.vitals(state, each);
      if (!dead && limit - harm < hp) play({ do: 'set-status', who: each.id, hp });
    }
  }
  return fights;
}

/** How each fight of a game's ready adventure goes for parties of suggested heroes, who carry their wounds along. */
export async function adventureFigures(
  game: Game,
  size: number,
  runs: number,
): Promise<Record<string, Figures>> {
  const [adventure, kit] = await Promise.all([game.content.adventure('en', String), game.content.heroes()]);
  const figures: Record<string, Figures> = {};
  for (let run = 0; run < runs; run++) {
    const die = seededDie(1, run);
    const cast = drawParty(kit, game.tables, size, { language: 'en', text: String }, die);
    for (const [scene, fought] of playThrough(game, adventure, cast, die)) {
      const sum = (figures[scene] ??= { won: 0, hurt: 0, down: 0, dead: 0, rounds: 0 });
      for (const name of Object.keys(sum) as (keyof Figures)[]) sum[name] += fought[name] / runs;
    }
  }
  return figures;
}
