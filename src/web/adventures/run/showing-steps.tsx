import { Gift, PackageOpen, ScrollText, Tv, UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Here } from '../../../engine/adventures/bookmark.ts';
import { lootOf } from '../../../engine/adventures/loot.ts';
import { copyOf, isInSpotlight } from '../../../engine/adventures/showing.ts';
import type { Handout, Person } from '../../../engine/adventures/types.ts';
import { goodsText } from '../../../engine/belongings/items.ts';
import { likelyLooter } from '../../../engine/belongings/loot.ts';
import { partyOf } from '../../../engine/belongings/sharing.ts';
import type { Command } from '../../../engine/perform.ts';
import { nameOf, say, words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { MoreMenu } from '../../cast/more-menu.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Emblem } from '../../ui/emblem.tsx';
import { hasPicture, Picture } from '../picture.tsx';
import { Sign, type Standing, StepButton } from './step.tsx';
import { GmNotes, ReadAloud } from './texts.tsx';

export type StepProps = { readonly here: Here; readonly standing: Standing };

type ShowProps = {
  readonly kind: 'text' | 'person' | 'handout';
  readonly standing: Standing;
  readonly isShowing: boolean;
  readonly command: Command;
  readonly sign: ReactNode;
  readonly title: string;
};

/** It puts a thing in the spotlight, or away again. */
export function ShowButton({ kind, standing, isShowing, command, ...look }: ShowProps): ReactNode {
  const t = useT();
  const { act } = useTable();
  const about = standing === 'used' ? 'running.show-again' : (`running.show.${kind}` as const);
  return (
    <StepButton
      {...look}
      standing={isShowing ? 'showing' : standing}
      about={t(isShowing ? 'running.showing' : about)}
      data-step={kind}
      onClick={() => void act(isShowing ? { do: 'put-away' } : command)}
    />
  );
}

export function TextStep({ here, standing }: StepProps): ReactNode {
  const t = useT();
  const { state } = useTable();
  return (
    <ShowButton
      kind="text"
      standing={standing}
      isShowing={isInSpotlight(state, 'text') && state.shown?.text === here.scene.text}
      command={{ do: 'show-text' }}
      sign={<Sign of={Tv} />}
      title={t('running.text')}
    />
  );
}

type PersonProps = {
  readonly person: Person;
  readonly standing: Standing;
  /** Their id among those who are here. */
  readonly present: string | undefined;
  readonly command: Command;
};

export function PersonStep({ person, present, ...button }: PersonProps): ReactNode {
  const t = useT();
  const { state, act } = useTable();
  return (
    <>
      <div className="step-line">
        <ShowButton
          {...button}
          kind="person"
          isShowing={present !== undefined && isInSpotlight(state, 'person', present)}
          sign={<Emblem of={person} size={44} />}
          title={person.name}
        />
        {present !== undefined && (
          <IconButton
            icon={UserMinus}
            label={t('running.send-away', { name: words(person.name) })}
            data-send-away
            onClick={() => void act({ do: 'send-away', person: present })}
          />
        )}
      </div>
      <GmNotes text={person.notes} />
    </>
  );
}

export function HandoutStep({
  here,
  standing,
  handout,
}: StepProps & { readonly handout: Handout }): ReactNode {
  const t = useT();
  const { state } = useTable();
  const copy = copyOf(state, here, 'handout', handout.id);
  const isShowing = copy !== undefined && isInSpotlight(state, 'handout', copy.id);
  return (
    <>
      <ShowButton
        kind="handout"
        standing={standing}
        isShowing={isShowing}
        command={{ do: 'show-handout', handout: handout.id }}
        sign={hasPicture(handout) ? <Picture of={handout} /> : <Sign of={ScrollText} />}
        title={handout.name}
      />
      {handout.text && (
        <details className="step-peek" open={copy !== undefined}>
          <summary>{t('running.peek')}</summary>
          <ReadAloud text={handout.text} />
        </details>
      )}
    </>
  );
}

export function LootStep({ here, standing }: StepProps): ReactNode {
  const t = useT();
  const { game, state, act } = useTable();
  const { items = [], cash = 0 } = lootOf(here.scene) ?? {};
  const goods = goodsText(state, items, cash);
  const finder = items.length > 0 ? likelyLooter(game, state) : undefined;
  const isUsed = standing === 'used';
  const party = partyOf(game, state);
  return (
    <div className="step-line">
      <StepButton
        standing={standing}
        sign={<Sign of={PackageOpen} />}
        title={t('running.loot')}
        about={t(finder && !isUsed ? say('running.loot.to', { goods, who: nameOf(finder) }) : goods)}
        data-step="loot"
        onClick={isUsed ? undefined : () => void act({ do: 'hand-out-loot' })}
      />
      {finder && !isUsed && party.length > 1 && (
        <MoreMenu
          about={t('running.loot')}
          items={party.map((hero) => ({
            label: t('running.loot.give', { who: nameOf(hero) }),
            icon: Gift,
            run: () => void act({ do: 'hand-out-loot', to: hero.id }),
          }))}
        />
      )}
    </div>
  );
}
