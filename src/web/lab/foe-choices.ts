import type { Game } from '../../engine/game.ts';
import { readyRecruit } from '../../engine/ready-foes.ts';
import { isHero, type Recruit, type State } from '../../engine/state.ts';
import type { Translate } from '../app/language.tsx';
import { anotherLike } from '../cast/recruits.ts';

export type FoeChoice = {
  readonly id: string;
  readonly shelf: 'table' | 'bestiary' | 'ready';
  readonly recruit: Recruit;
};

/** Every kind of foe that the campaign knows. */
export function foeChoices(game: Game, state: State, t: Translate): FoeChoice[] {
  const from = (shelf: FoeChoice['shelf'], recruits: readonly Recruit[]): FoeChoice[] =>
    recruits.map((recruit) => ({
      id: `${shelf}/${recruit.name}`,
      shelf,
      recruit: { ...recruit, id: undefined, count: 1, side: asFoe(recruit).side },
    }));
  const present = state.cast.filter((character) => !isHero(character));
  return [
    ...from(
      'table',
      present.map((foe) => anotherLike(foe, present)),
    ),
    ...from('bestiary', state.bestiary),
    ...from(
      'ready',
      game.content.foes.map((foe) => readyRecruit(foe, t)),
    ),
  ].filter((choice, index, all) => all.findIndex(({ id }) => id === choice.id) === index);
}

export const asFoe = (recruit: Recruit): Recruit =>
  recruit.side && !isHero({ side: recruit.side }) ? recruit : { ...recruit, side: 'foes' };
