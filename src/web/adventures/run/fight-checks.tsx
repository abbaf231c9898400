import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { playedIn, whereNow } from '../../../engine/adventures/bookmark.ts';
import { type Character, isHero } from '../../../engine/state.ts';
import { nameOf, words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Button } from '../../ui/button.tsx';
import { withWordings } from '../with-wordings.tsx';
import { Outcome, Tally } from './cue-outcome.tsx';
import { standingChecks } from './steps.ts';
import wordings from './wordings.ts';

type Props = { readonly hero: Character };

function Checks({ hero }: Props): ReactNode {
  const t = useT();
  const { game, state, view, act } = useTable();
  const here = whereNow(state);
  const checks = here ? standingChecks(here) : [];
  const isAble = isHero(hero) && !game.rules.vitals(state, hero).down;
  if (!here || checks.length === 0 || !isAble) return null;
  const last = view.last?.action.command;
  const latest = checks.find(({ id }) => last?.do === 'play-cue' && last['cue'] === id);
  const result = playedIn(here.visit, latest?.id);
  return (
    <section className="fight-checks panel stack" aria-label={t('running.steps')}>
      <div className="row">
        {checks.map(({ id, name }) => {
          const played = playedIn(here.visit, id);
          return (
            <Button
              key={id}
              icon={Dices}
              title={t('running.try', { who: nameOf(hero), name: words(name) })}
              data-fight-check={name}
              onClick={() =>
                void act({ do: 'play-cue', scene: here.scene.id, cue: id, who: [hero.id], again: true })
              }
            >
              <span>
                {name} {played && <Tally played={played} />}
              </span>
            </Button>
          );
        })}
      </div>
      {latest && result && <Outcome cue={latest} played={result} />}
    </section>
  );
}

/** The checks that the heroes keep trying, for the one whose actions are shown, while the story is folded away. */
export const FightChecks = withWordings(wordings, Checks);
