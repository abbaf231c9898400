import type { Game } from '../../engine/game.ts';
import type { Command } from '../../engine/perform.ts';
import { type Character, isHero, type Recruit, type State } from '../../engine/state.ts';
import { listOf, nameOf, say, type Text } from '../../engine/text.ts';
import { bringingIn } from '../board/deploy.ts';
import { boardBrought, type Plan, takesPart } from './plan.ts';

type Sending = {
  readonly commands: readonly Command[];
  /** What happens beside the foes' coming, and how the table will still differ from what was tried. */
  readonly remarks: readonly Text[];
};

/** What makes the foes at the table those that the lab fought. Others are archived, so nothing of them is lost. */
export function sending(game: Game, state: State, plan: Plan, foes: readonly Recruit[]): Sending {
  const fought = (each: Character): boolean =>
    takesPart(plan, each) && (isHero(each) || plan.question !== 'capacity');
  const others = state.cast.filter((each) => !fought(each));
  const groups = {
    archives: others.filter((each) => !isHero(each)),
    joins: others.filter(isHero),
    hurt: state.cast.filter((each) => plan.fresh && fought(each) && game.rules.vitals(state, each).harm > 0),
  };
  const tactics = plan.tactics.foes;
  const cast = foes.map((foe) => (tactics === 'own' ? foe : { ...foe, tactics }));
  return {
    // The newcomers come first, or a fight that is going on would end for want of foes.
    commands: [
      ...bringingIn(game, state, cast, boardBrought(plan)),
      ...groups.archives.map(({ id }) => ({ do: 'archive', who: id }) as const),
    ],
    remarks: (['archives', 'joins', 'hurt'] as const).flatMap((group) =>
      groups[group].length > 0 ? say(`lab.send.${group}`, { names: listOf(groups[group].map(nameOf)) }) : [],
    ),
  };
}
