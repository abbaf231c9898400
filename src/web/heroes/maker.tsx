import './maker.css';
import { ArrowLeft, Check, Dices, UserPlus } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Picks } from '../../engine/heroes/picks.ts';
import { suggestHero } from '../../engine/heroes/suggest.ts';
import type { Recruit } from '../../engine/state.ts';
import type { Colour } from '../../engine/terms.ts';
import { keyFor } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { HeroCard } from './hero-card.tsx';
import { NameStep } from './name-step.tsx';
import { Tiles } from './tiles.tsx';
import { type Setting, useMaking } from './use-making.ts';

const STEPS = ['origin', 'role', 'name', 'card'] as const;

const TILE_COLOURS: readonly Colour[] = ['green', 'blue', 'gold', 'teal', 'pink', 'violet'];

const colourAt = (index: number): Colour => TILE_COLOURS[index % TILE_COLOURS.length] ?? 'grey';

type Props = Setting & {
  readonly makesSeveral?: boolean;
  /** Resolves to whether the hero is now at the table. */
  readonly onKeep: (hero: Recruit, picks: Picks) => Promise<boolean>;
  readonly onClose: () => void;
};

/** One question a screen, answered by a picture. It needs no table, so a phone can use it before it has a seat. */
export function Maker({ makesSeveral = false, onKeep, onClose, ...setting }: Props): ReactNode {
  const t = useT();
  const making = useMaking(setting);
  const { kit, origins, origin, role, hero, choose } = making;
  const [typed, setTyped] = useState('');
  const isKeeping = useRef(false);
  const body = useRef<HTMLFieldSetElement>(null);
  const step = hero ? 'card' : role ? 'name' : origin ? 'role' : 'origin';
  const question = t(`maker.ask.${step}`);
  const picks = origin && role && hero && { origin: origin.id, role: role.id, ...hero };
  const recruit = picks && suggestHero(kit, setting.tables, picks, t);

  // The button that was pressed is gone, so the next question takes the focus, and is read out.
  useEffect(() => {
    if (body.current?.dataset['step'] !== step) return;
    body.current.focus({ preventScroll: true });
    body.current.parentElement?.scrollTo(0, 0);
  }, [step]);

  const keep = (then: () => void): void =>
    reporting(t, async () => {
      if (isKeeping.current || !picks || !recruit) return;
      isKeeping.current = true;
      const isKept = await onKeep(recruit, picks).finally(() => (isKeeping.current = false));
      if (isKept) then();
    });

  const startAnother = (): void => {
    setTyped('');
    making.restart();
  };

  const footer = (
    <div className="maker-buttons">
      <Button variant="quiet" icon={ArrowLeft} data-back onClick={origin ? making.back : onClose}>
        {t('ui.back')}
      </Button>
      {(!hero || making.isSurprise) && (
        <Button icon={Dices} data-surprise onClick={() => making.surprise(typed.trim())}>
          {t(hero ? 'maker.surprise-again' : 'maker.surprise')}
        </Button>
      )}
      {hero && (
        <div className="maker-yes">
          {makesSeveral && (
            <Button icon={UserPlus} data-keep="another" onClick={() => keep(startAnother)}>
              {t('maker.keep-and-another')}
            </Button>
          )}
          <Button variant="primary" icon={Check} data-keep="done" onClick={() => keep(onClose)}>
            {t('maker.keep')}
          </Button>
        </div>
      )}
    </div>
  );

  return (
    <Dialog title={question} wide footer={footer} onClose={onClose}>
      <fieldset ref={body} className="maker" data-step={step} aria-label={question} tabIndex={-1}>
        <p className="maker-steps">
          <span className="visually-hidden">
            {t('maker.step', { step: STEPS.indexOf(step) + 1, steps: STEPS.length })}
          </span>
          {STEPS.map((each, index) => (
            <i key={each} data-reached={index <= STEPS.indexOf(step)} />
          ))}
        </p>
        {step === 'origin' && (
          <Tiles
            choices={origins.map(({ id, name, about, faces }, index) => ({
              id,
              look: { emblem: faces[index % faces.length]?.[0] ?? 'star', colour: colourAt(index) },
              name: t(name),
              about: t(about),
              pick: () => choose({ origin: id }),
            }))}
          />
        )}
        {step === 'role' && (
          <Tiles
            choices={kit.roles.map((each, index) => ({
              id: each.id,
              look: { emblem: each.picture, colour: colourAt(index) },
              name: t(keyFor('role', each.id)),
              about: t(keyFor('role', each.id, 'about')),
              pick: () => choose({ role: each }),
            }))}
          />
        )}
        {step === 'name' && (
          <NameStep
            candidates={making.candidates}
            others={setting.others}
            typed={typed}
            onType={setTyped}
            onPick={(picked) => choose({ hero: picked })}
          />
        )}
        {picks && recruit && (
          <HeroCard
            key={picks.name}
            {...{ ...setting, kit, origin, picks }}
            hero={recruit}
            onChangeLook={making.changeLook}
          />
        )}
      </fieldset>
    </Dialog>
  );
}
