import type { Offer } from '../display.ts';
import type { Rules } from '../rules.ts';
import { type Character, isHero, type Shapes, type State } from '../state.ts';
import { say } from '../text.ts';
import { lossOf, membersOf, sideName } from './commands.ts';
import { causesAtTurn } from './losses.ts';
import type { MoraleCommand } from './types.ts';

type MoraleOffer = Offer<Omit<Shapes, 'command'> & { command: MoraleCommand }>;

const WITHDRAWAL = { rule: 'morale/withdrawal', rank: 'gm' } as const;

/** It comes first among a character's offers, and so is open when their turn comes. Players' states have no count. */
export function dueOffers<G extends Shapes>(
  rules: Rules<G>,
  state: State<G>,
  character: Character<G>,
): MoraleOffer[] {
  const causes = causesAtTurn(rules.morale, state, character);
  if (causes.length === 0 || !rules.acting(state).includes(character.id)) return [];
  return [
    {
      id: 'morale',
      label: say('offer.morale.due', { loss: lossOf(causes) }),
      tab: 'offer.morale',
      icon: 'flag',
      rule: 'morale/losing-heart',
      rank: 'main',
      build: () => ({ do: 'morale', side: character.side }),
    },
  ];
}

/** The GM's tools for one character, whether the switch is on or not. */
export function withdrawalOffers<G extends Shapes>(
  rules: Rules<G>,
  state: State<G>,
  character: Character<G>,
): MoraleOffer[] {
  const who = [character.id];
  const standing = rules.morale.standing(state, character);
  if (standing === 'aside' || rules.morale.withdrawal(character))
    return [
      {
        ...WITHDRAWAL,
        id: 'rejoin',
        label: 'offer.rejoin',
        icon: 'fight',
        build: () => ({ do: 'rejoin', who }),
      },
    ];
  if (standing !== 'in' || rules.round(state) === null) return [];
  return [
    {
      ...WITHDRAWAL,
      id: 'run-away',
      label: 'offer.run-away',
      icon: 'run',
      build: () => ({ do: 'run-away', who }),
    },
    {
      ...WITHDRAWAL,
      id: 'surrender',
      label: 'offer.surrender',
      icon: 'flag',
      build: () => ({ do: 'give-up', who }),
    },
  ];
}

/** The same for whole sides. */
export function sideOffers<G extends Shapes>(rules: Rules<G>, state: State<G>): MoraleOffer[] {
  const { morale } = rules;
  const foes = rules.round(state) === null ? [] : state.cast.filter((each) => !isHero(each));
  const sides = [...new Set(foes.map(({ side }) => side))]
    .filter((side) => membersOf(morale, state, side).length > 0)
    .map((side) => ({ id: side, label: sideName(side) }));
  const away = state.cast.filter((each) => morale.withdrawal(each));
  const ask: MoraleOffer = {
    id: 'side-morale',
    label: 'offer.side-morale',
    icon: 'flag',
    rule: 'morale/losing-heart',
    rank: 'more',
    build: (form) => ({
      do: 'morale',
      side: sides[0] && !sides[1] ? sides[0].id : form.one('side', 'morale.which-side', sides),
    }),
  };
  const bringBack: MoraleOffer = {
    ...WITHDRAWAL,
    id: 'bring-back',
    label: 'offer.bring-back',
    icon: 'people',
    rank: 'more',
    build: (form) => ({
      do: 'rejoin',
      who: form.several('who', 'morale.who-returns', away, { initial: away.map(({ id }) => id) }),
    }),
  };
  return [...(sides.length > 0 ? [ask] : []), ...(away.length > 0 ? [bringBack] : [])];
}
