import './character-card.css';
import { EyeOff, Heart } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Card, Condition } from '../../engine/display.ts';
import { same } from '../../engine/same.ts';
import type { Character, CharacterId } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { conditionIcon } from '../board/condition-icons.ts';
import { BorneButton } from '../conditions/buttons.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { HealthBar } from '../ui/health-bar.tsx';
import { Icon } from '../ui/icon.tsx';
import { Badge } from '../ui/notice.tsx';
import { MarkedTexts } from '../ui/stand-in.tsx';
import { cardOf, useGauge } from './cards.ts';
import { signsOf } from './signs.ts';

export function CharacterHealth({ character }: { readonly character: Character }): ReactNode {
  const gauge = useGauge(character);
  return gauge && <HealthBar gauge={gauge} />;
}

/** A brief card has room for the names of so many conditions. With more, it shows their marks. */
const MOST_NAMED = 3;

/** What a character holds, and the state they are in. */
export const CardDetails = memo(function CardDetails({
  who,
  card,
  veiled,
}: {
  readonly who: CharacterId;
  readonly card: Card;
  readonly veiled: boolean;
}): ReactNode {
  const t = useT();
  const facts = [card.holding ?? [], veiled ? [] : card.facts].flat();
  const borne = card.conditions.filter(({ mark }) => mark);
  const before = Math.max(
    0,
    card.conditions.findIndex(({ mark }) => mark),
  );
  const badge = (condition: Condition, index: number): ReactNode => {
    const { label, detail, tone, secret } = condition;
    return (
      <Badge key={index} tone={tone}>
        <Icon of={conditionIcon(condition)} size={13} strokeWidth={2.5} aria-hidden />
        {secret && <Icon of={EyeOff} size={13} aria-label={t('bearer.secret')} />}
        {t(label)}
        {detail && !veiled && <span className="condition-detail"> · {t(detail)}</span>}
      </Badge>
    );
  };
  return (
    <div className="card-details">
      {facts.length > 0 && (
        <p className="card-facts">
          <MarkedTexts texts={facts} />
        </p>
      )}
      {card.conditions.length > 0 && (
        <p className="card-conditions" data-many={card.conditions.length > MOST_NAMED}>
          {card.conditions.slice(0, before).map(badge)}
          {borne.length > 0 && <BorneButton who={who}>{borne.map(badge)}</BorneButton>}
          {card.conditions.slice(before + borne.length).map(badge)}
        </p>
      )}
    </div>
  );
}, same);

type FaceProps = {
  readonly character: Character;
  readonly selected?: boolean;
  /** Makes the whole card a button. */
  readonly onSelect?: () => void;
  readonly children?: ReactNode;
};

/** What a card says of someone, whether it is their own or their crowd's. */
export function CardFace({ character, selected = false, onSelect, children }: FaceProps): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const { veil, name } = character;
  const card = cardOf(game, state, character);
  const gauge = useGauge(character);
  const action = t(card.hasAction ? 'play.has-action' : 'play.no-action');
  return (
    <div className="card-face" data-down={game.rules.vitals(state, character).down}>
      <Emblem of={character} size={38} />
      <div className="grow">
        <div className="card-head">
          {onSelect ? (
            <button type="button" className="card-name" aria-pressed={selected} onClick={onSelect}>
              {name}
            </button>
          ) : (
            <span className="card-name">{name}</span>
          )}
          {signsOf(character).map(({ icon, label }) => (
            <Icon key={label} of={icon} size={15} aria-label={t(label)} />
          ))}
          {card.hasAction !== undefined && (
            <span className="action-dot" data-ready={card.hasAction} title={action}>
              <span className="visually-hidden">{action}</span>
            </span>
          )}
        </div>
        {gauge && (
          <div className="card-gauge">
            <HealthBar gauge={gauge} />
            <span className="card-health">
              <Icon of={Heart} size={12} aria-hidden />
              {t(gauge.left)}
            </span>
          </div>
        )}
        <CardDetails who={character.id} card={card} veiled={veil !== undefined} />
        {children}
      </div>
    </div>
  );
}

export function CharacterCard(props: FaceProps): ReactNode {
  const { game, state } = useTable();
  const { character, selected = false } = props;
  return (
    <article
      className="character-card"
      aria-label={character.name}
      data-colour={character.colour}
      data-selected={selected}
      data-acting={game.rules.acting(state).includes(character.id)}
      data-down={game.rules.vitals(state, character).down}
      data-withdrawn={game.rules.morale.withdrawal(character)}
    >
      <CardFace {...props} />
    </article>
  );
}
