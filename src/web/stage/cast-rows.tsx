import './cast-rows.css';
import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Condition } from '../../engine/display.ts';
import { type Character, isHero } from '../../engine/state.ts';
import { allPending } from '../../table/view.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { conditionIcon } from '../board/condition-icons.ts';
import { cardOf, useGauge } from '../play/cards.ts';
import { HealthBar } from '../ui/health-bar.tsx';
import { Icon } from '../ui/icon.tsx';
import { ShortName } from '../ui/short-name.tsx';
import { Fit } from './fit.tsx';
import { heartsOf } from './health.ts';
import { Hearts } from './hearts.tsx';
import { Portrait } from './portrait.tsx';

/** Nearly everyone in a fight has these, and one is a figure. */
const UNSPOKEN = new Set(['engaged', 'defended']);

const LONG_NAME = 11;

/** The first `worded` have their word beside the picture. */
function Conditions({
  all,
  worded,
}: {
  readonly all: readonly Condition[];
  readonly worded: number;
}): ReactNode {
  const t = useT();
  return (
    <span className="stage-conditions">
      {all.map((condition, at) => (
        <span key={at} data-tone={condition.tone}>
          <Icon of={conditionIcon(condition)} strokeWidth={2.6} aria-hidden />
          <span className={at < worded ? 'truncate' : 'visually-hidden'}>{t(condition.label)}</span>
        </span>
      ))}
    </span>
  );
}

function Member({ character }: { readonly character: Character }): ReactNode {
  const { game, state, view } = useTable();
  const { id, name } = character;
  const gauge = useGauge(character);
  const conditions = cardOf(game, state, character).conditions.filter((each) => !UNSPOKEN.has(each.id));
  const asked = allPending(view).flatMap((pending) => pending.asked ?? []);
  const isAsked = asked.some(({ by }) => by === id);
  const isLit = asked.length > 0 ? isAsked : game.rules.acting(state).includes(id);
  const isOut = game.rules.vitals(state, character).down || Boolean(game.rules.morale.withdrawal(character));
  const hero = isHero(character);
  return (
    <li data-stage-face={name} data-lit={isLit} data-out={isOut}>
      <Portrait of={character}>{isAsked && <Icon of={Dices} className="stage-badge" aria-hidden />}</Portrait>
      <span className="stage-about">
        <b data-long={name.length > LONG_NAME}>{hero ? name : <ShortName name={name} />}</b>
        {gauge &&
          (hero ? (
            <Hearts key={gauge.value} left={heartsOf(gauge)} />
          ) : (
            !isOut && <HealthBar gauge={gauge} />
          ))}
        <Conditions all={conditions.slice(0, hero ? 4 : 1)} worded={2} />
      </span>
    </li>
  );
}

export function Heroes(): ReactNode {
  const t = useT();
  const heroes = useTable().state.cast.filter(isHero);
  if (heroes.length === 0) return null;
  return (
    <Fit className="stage-heroes">
      <ul aria-label={t('stage.heroes')} data-many={heroes.length > 4}>
        {heroes.map((hero) => (
          <Member key={hero.id} character={hero} />
        ))}
      </ul>
    </Fit>
  );
}

/** Foes, and outside a fight the people of the scene. */
export function Others({ withFoes }: { readonly withFoes: boolean }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const foes = state.cast.filter((each) => withFoes && !isHero(each));
  const people = game.rules.round(state) === null ? (state.people ?? []) : [];
  const count = foes.length + people.length;
  if (count === 0) return null;
  return (
    <Fit className="stage-others">
      <ul aria-label={t('stage.others')} data-many={count > 5}>
        {people.map((person) => (
          <li key={`person/${person.id}`} data-stage-face={person.name} data-person>
            <Portrait of={person} />
            <span className="stage-about">
              <b>{person.name}</b>
            </span>
          </li>
        ))}
        {foes.map((foe) => (
          <Member key={foe.id} character={foe} />
        ))}
      </ul>
    </Fit>
  );
}
