import { Backpack, Ellipsis, EyeOff, Repeat, Settings2 } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { Offer } from '../../engine/display.ts';
import type { Character } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { mayPlayFoes, PlayFoes } from '../autoplay/run-buttons.tsx';
import { LootButton } from '../belongings/loot-button.tsx';
import { PutOnButton } from '../conditions/buttons.tsx';
import { withFoldedLists } from '../crowds/folded-lists.ts';
import { ACTION_ICONS } from '../ui/action-icons.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Chip } from '../ui/chips.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { Icon } from '../ui/icon.tsx';
import { Badge } from '../ui/notice.tsx';
import { ShortName } from '../ui/short-name.tsx';
import { AskEveryone } from './ask-everyone.tsx';
import { cardOf } from './cards.ts';
import { CardDetails } from './character-card.tsx';
import { CharacterMenu } from './character-menu.tsx';
import { idleLine } from './idle-line.ts';
import { OfferDialog } from './offer-dialog.tsx';
import { OfferForm, type Sent } from './offer-form.tsx';
import { useFill, useInstant } from './offers.ts';
import type { TurnForm } from './turn-form.ts';

const BelongingsDialog = lazy(async () => ({
  default: (await import('../belongings/belongings-dialog.tsx')).BelongingsDialog,
}));

/** What one character can do now: the likeliest action open and filled in, the others a tap away. */
export function ActionPanel({
  actor,
  form,
}: {
  readonly actor: Character;
  readonly form: TurnForm;
}): ReactNode {
  const t = useT();
  const table = useTable();
  const { game, state, isGm, act } = table;
  const mayPlay = mayPlayFoes(table);
  const { moment, offers, open } = form;
  const fill = useFill();
  const doneAtOnce = useInstant();
  const round = game.rules.round(state);
  const [dialog, setDialog] = useState<'offers' | 'character' | 'goods'>();
  const [sent, setSent] = useState<Readonly<Record<string, Sent>>>({});
  const close = (): void => setDialog(undefined);

  const main = offers.filter(({ rank }) => rank === 'main');
  const tabs = open && !main.includes(open) ? [...main, open] : main;
  const memory = `${actor.id}/${open?.id}`;
  const last = sent[memory];
  const again = open && last && fill(open, last.picks).command;
  const differs = again && (last.secret || JSON.stringify(again) !== JSON.stringify(fill(open).command));
  const tap = (offer: Offer): void => {
    if (!doneAtOnce(offer) && offer !== open) form.fill(offer);
  };

  return (
    <section className="action-panel panel stack" aria-label={t('play.actions')}>
      <div className="action-head">
        <Emblem of={actor} size={34} />
        <h2 className="truncate">
          <ShortName name={actor.name} />
        </h2>
        <span className="action-turn">
          {!mayPlay && round !== null && game.rules.acting(state).includes(actor.id) && (
            <Badge tone="good">{t(isGm ? 'play.their-turn' : 'play.your-turn')}</Badge>
          )}
        </span>
        {isGm && round === null && <AskEveryone />}
        {mayPlay && <PlayFoes />}
        {isGm && <PutOnButton who={actor.id} />}
        {isGm && (
          <IconButton
            icon={Settings2}
            label={t('play.character-menu')}
            onClick={() => setDialog('character')}
          />
        )}
      </div>
      <div className="action-details">
        <CardDetails who={actor.id} card={cardOf(game, state, actor)} veiled={false} />
      </div>
      <div className="offer-tabs">
        {isGm && <LootButton of={actor} />}
        {tabs.map((offer) => (
          <Chip
            key={offer.id}
            pressed={offer === open}
            data-offer={offer.id}
            data-shrinks={offer.about || !main.includes(offer) ? true : undefined}
            onClick={() => tap(offer)}
          >
            <span className="offer-sign">
              <Icon of={ACTION_ICONS[offer.icon]} size={18} aria-hidden />
              {offer.badge && t(offer.badge)}
            </span>
            <span className="offer-name">{t(offer.tab ?? offer.label)}</span>
          </Chip>
        ))}
        {offers.length > main.length && (
          <button type="button" className="chip" data-more onClick={() => setDialog('offers')}>
            <Icon of={Ellipsis} size={18} aria-hidden />
            {t('play.more')}
          </button>
        )}
      </div>
      {open ? (
        <OfferForm
          key={`${moment}/${open.id}`}
          offer={open}
          filling={[form.picks, (picks) => form.fill(open, picks)]}
          onSent={(latest) => {
            setSent({ ...sent, [memory]: latest });
            if (!main.includes(open)) form.fill(undefined);
          }}
        >
          {differs && (
            <Button
              icon={last.secret ? EyeOff : Repeat}
              onClick={() => void act(again, { secret: last.secret })}
            >
              {t('play.same-again')}
            </Button>
          )}
        </OfferForm>
      ) : (
        <p className="idle-line">{t(withFoldedLists(t, idleLine(game, state, actor, isGm)))}</p>
      )}
      {dialog === 'offers' && (
        <OfferDialog title={actor.name} offers={offers.filter(({ rank }) => rank !== 'main')} onClose={close}>
          <Button icon={Backpack} aria-haspopup="dialog" onClick={() => setDialog('goods')}>
            {t('goods.title')}
          </Button>
        </OfferDialog>
      )}
      <Suspense>{dialog === 'goods' && <BelongingsDialog owner={actor} onClose={close} />}</Suspense>
      {dialog === 'character' && <CharacterMenu character={actor} onClose={close} />}
    </section>
  );
}
