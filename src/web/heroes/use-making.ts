import { use, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import {
  type Candidate,
  candidatesFor,
  freeLooks,
  isNameTaken,
  type Other,
  shuffled,
  untaken,
} from '../../engine/heroes/choices.ts';
import type { HeroKit, Origin, Role } from '../../engine/heroes/kit.ts';
import { secureDie } from '../../engine/random.ts';
import type { Profile, State } from '../../engine/state.ts';
import { keyFor } from '../../engine/text.ts';
import { loadGame } from '../../games/index.ts';
import { useTranslator } from '../app/language.tsx';
import { once } from '../app/once.ts';

const kitOf = once(async (id: string) => (await loadGame(id)).content.heroes());

export type Setting = {
  readonly game: Game;
  readonly tables: State['tables'];
  /** The heroes that there are. */
  readonly others: readonly (Other & Pick<Profile, 'suggestedAs'>)[];
};

type Chosen = { readonly origin?: string; readonly role?: Role; readonly hero?: Candidate };

/** A surprise fills in what was not chosen, and leaves the choices as they are for going back to. */
type Progress = Chosen & { readonly surprise?: Chosen };

type Making = {
  readonly kit: HeroKit;
  readonly origins: readonly Origin[];
  readonly origin: Origin | undefined;
  readonly role: Role | undefined;
  readonly hero: Candidate | undefined;
  readonly candidates: readonly Candidate[];
  readonly isSurprise: boolean;
  choose(this: void, choice: Chosen): void;
  /** A name that has been typed is not left to chance. */
  surprise(this: void, typed: string): void;
  changeLook(this: void): void;
  back(this: void): void;
  restart(this: void): void;
};

const anyOf = <T>(all: readonly T[]): T | undefined => shuffled(all, secureDie)[0];

export function useMaking({ game, tables, others }: Setting): Making {
  const kit = use(kitOf(game.id));
  const { language, text } = useTranslator();
  const [progress, setProgress] = useState<Progress>({});
  // Drawn once, so that no name moves under a finger when a friend's hero arrives.
  const [candidates, setCandidates] = useState<readonly Candidate[]>([]);
  const origins = kit.origins(tables);
  const shown = progress.surprise ?? progress;
  // The GM may delete a species meanwhile, which leads back to the first question.
  const origin = origins.find(({ id }) => id === shown.origin);
  const role = origin && shown.role;
  const hero = role && shown.hero;
  const names = kit.names[language];

  function surprise(typed: string): void {
    const hasFace = ({ faces }: Origin): boolean =>
      others.some(({ emblem }) => faces.flat().includes(emblem));
    const hasRole = ({ id }: Role): boolean =>
      others.some(({ suggestedAs }) => suggestedAs === text(keyFor('role', id)));
    const from = origins.find(({ id }) => id === progress.origin) ?? anyOf(untaken(origins, hasFace));
    const lot =
      from &&
      anyOf(untaken(candidatesFor(from, names, others, secureDie), ({ name }) => name === hero?.name));
    const drawn = {
      origin: from?.id,
      role: progress.role ?? anyOf(untaken(kit.roles, hasRole)),
      hero: lot && typed !== '' && !isNameTaken(typed, others) ? { ...lot, name: typed } : lot,
    };
    setProgress({ ...progress, surprise: drawn });
  }

  function changeLook(): void {
    if (!origin || !hero) return;
    const list = names.findIndex((each) => each.includes(hero.name));
    const looks = freeLooks(origin.faces[list] ?? origin.faces.flat(), others);
    const now = looks.findIndex(({ emblem, colour }) => emblem === hero.emblem && colour === hero.colour);
    const changed = { ...shown, hero: { ...hero, ...looks[(now + 1) % looks.length] } };
    setProgress(progress.surprise ? { ...progress, surprise: changed } : changed);
  }

  return {
    kit,
    origins,
    origin,
    role,
    hero,
    candidates,
    isSurprise: progress.surprise !== undefined,
    choose(choice) {
      if (origin && choice.role) setCandidates(candidatesFor(origin, names, others, secureDie));
      setProgress(origin ? { ...shown, ...choice } : choice);
    },
    surprise,
    changeLook,
    back() {
      if (progress.surprise) setProgress({ ...progress, surprise: undefined });
      else setProgress(hero ? { origin: origin.id, role } : role ? { origin: origin.id } : {});
    },
    restart: () => setProgress({}),
  };
}
