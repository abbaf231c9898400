import { Eraser, Plus, Users } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Link } from 'wouter';
import { fallenFoes, hasSpoils } from '../../engine/belongings/fallen.ts';
import { isOut } from '../../engine/morale/losses.ts';
import { type Character, type CharacterId, isHero } from '../../engine/state.ts';
import { HEROES } from '../../engine/terms.ts';
import { holds } from '../../table/seat.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { CrowdCard } from '../crowds/crowd-card.tsx';
import { fold, isCrowd } from '../crowds/fold.ts';
import { MakeHeroButton } from '../heroes/make-hero-button.tsx';
import { useHeroMaker } from '../heroes/use-hero-maker.tsx';
import { Button } from '../ui/button.tsx';
import { Chip } from '../ui/chips.tsx';
import { DieFace } from '../ui/dice.tsx';
import { Empty } from '../ui/notice.tsx';
import { toast } from '../ui/toast.tsx';
import { CharacterCard } from './character-card.tsx';

const AddFoes = lazy(async () => ({ default: (await import('../cast/add-foes.tsx')).AddFoes }));

/** Real dice or the app's, for all the heroes that this seat holds. */
function RealDiceChip(): ReactNode {
  const t = useT();
  const { state, view, act } = useTable();
  const heroes = state.cast.filter((character) => isHero(character) && holds(view.seat, character.id));
  const byHand = heroes.some(({ rolls }) => rolls === 'hand');
  const flip = (): void =>
    void act({ do: 'set-rolls', who: heroes.map(({ id }) => id), rolls: byHand ? 'app' : 'hand' });
  if (heroes.length === 0) return null;
  return (
    <Chip pressed={byHand} onClick={flip}>
      <DieFace face={3} size={20} decorative />
      {t('play.real-dice')}
    </Chip>
  );
}

function FoeButtons(): ReactNode {
  const t = useT();
  const { game, state, act } = useTable();
  const [adding, setAdding] = useState(false);
  const fallen = state.cast.filter((character) => !isHero(character) && isOut(game.rules, state, character));
  const clear = async (): Promise<void> => {
    const isUnlooted = fallenFoes(game, state).some(hasSpoils);
    if ((await act({ do: 'remove', who: fallen.map(({ id }) => id) })) && isUnlooted)
      toast(t('play.clear-fallen.unlooted'));
  };
  return (
    <div className="row">
      <Button icon={Plus} className="grow" onClick={() => setAdding(true)}>
        {t('play.add-foes')}
      </Button>
      {fallen.length > 0 && (
        <Button icon={Eraser} onClick={() => void clear()}>
          {t('play.clear-fallen')}
        </Button>
      )}
      <Suspense>{adding && <AddFoes onClose={() => setAdding(false)} />}</Suspense>
    </div>
  );
}

/** With more cards than this, they are kept brief so that they fit a laptop's screen. */
const MOST_IN_FULL = 6;

type Props = {
  readonly selected: Character | undefined;
  readonly onSelect: (id: CharacterId) => void;
  readonly children?: ReactNode;
};

export function CastPanel({ selected, onSelect, children }: Props): ReactNode {
  const t = useT();
  const { state, view, isGm } = useTable();
  const sides = [...new Set([HEROES, ...state.cast.map(({ side }) => side)])];
  const [makeHero, maker] = useHeroMaker();
  const isBrief = state.cast.length > MOST_IN_FULL;
  return (
    <section className={isBrief ? 'play-cast brief-cards' : 'play-cast'} aria-label={t('screen.cast')}>
      {sides.map((side) => {
        const members = state.cast.filter((character) => character.side === side);
        return (
          <div key={side} className="side">
            <div className="row">
              <h2 className="grow">{side === HEROES || side === 'foes' ? t(`side.${side}`) : side}</h2>
              {side === HEROES && <RealDiceChip />}
            </div>
            {fold(members).map((member) =>
              isCrowd(member) ? (
                <CrowdCard key={`crowd/${member.name}`} crowd={member} {...{ selected, onSelect }} />
              ) : (
                <CharacterCard
                  key={member.id}
                  character={member}
                  selected={member.id === selected?.id}
                  onSelect={holds(view.seat, member.id) ? () => onSelect(member.id) : undefined}
                />
              ),
            )}
            {members.length === 0 && isGm && (
              <Empty icon={Users} text={t('play.no-heroes')}>
                <MakeHeroButton onClick={makeHero} />
                <Link className="button button-plain" to="/cast/new/hero">
                  {t('play.copy-sheet')}
                </Link>
              </Empty>
            )}
          </div>
        );
      })}
      {isGm && <FoeButtons />}
      {children}
      {maker}
    </section>
  );
}
