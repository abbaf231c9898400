import './character-card.css';
import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Card, Gauge } from '../../engine/display.ts';
import type { Character, Health, Veil } from '../../engine/state.ts';
import { say } from '../../engine/text.ts';
import { allPending } from '../../table/view.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Emblem } from '../ui/emblem.tsx';
import { HealthBar } from '../ui/health-bar.tsx';
import { Badge } from '../ui/notice.tsx';

const ROUGH_SHARE: Readonly<Record<Health, number>> = {
  unhurt: 4,
  hurt: 3,
  'badly-hurt': 1,
  down: 0,
  dead: 0,
};

function veiledGauge({ health, left, of }: Veil): Gauge | undefined {
  if (left !== undefined && of !== undefined)
    return { label: say('play.health-left', { left, of }), value: left, min: 0, max: of };
  return health && { label: `health.${health}`, value: ROUGH_SHARE[health], min: 0, max: 4 };
}

/** With what a waiting action has done so far, as the log already tells of that. */
export function useGauge(character: Character): Gauge | undefined {
  const { game, state, view } = useTable();
  const { id, veil } = character;
  const waiting = allPending(view);
  if (!veil)
    return (
      waiting.find(({ gauges }) => Object.hasOwn(gauges, id))?.gauges[id] ??
      game.display.card(state, character).gauge
    );
  const harm = waiting
    .flatMap(({ events }) => events)
    .reduce((sum, event) => sum + (event.who === id ? (event.harm ?? 0) : 0), 0);
  return veiledGauge({ ...veil, left: veil.left === undefined ? undefined : veil.left - harm });
}

export function CharacterHealth({ character }: { readonly character: Character }): ReactNode {
  const gauge = useGauge(character);
  return gauge && <HealthBar gauge={gauge} />;
}

/** What a character holds, and the state they are in. */
export function CardDetails({ card, veiled }: { readonly card: Card; readonly veiled: boolean }): ReactNode {
  const t = useT();
  const facts = [card.holding ?? [], veiled ? [] : card.facts].flat();
  return (
    <>
      {facts.length > 0 && <p className="card-facts">{facts.map((fact) => t(fact)).join(' · ')}</p>}
      {card.conditions.length > 0 && (
        <p className="card-conditions">
          {card.conditions.map(({ label, detail, tone }, index) => (
            <Badge key={index} tone={tone}>
              {t(label)}
              {detail && !veiled && ` · ${t(detail)}`}
            </Badge>
          ))}
        </p>
      )}
    </>
  );
}

type CardProps = {
  readonly character: Character;
  readonly selected?: boolean;
  /** Makes the whole card a button. */
  readonly onSelect?: () => void;
  readonly children?: ReactNode;
};

export function CharacterCard({ character, selected = false, onSelect, children }: CardProps): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const { veil, name } = character;
  const card = game.display.card(state, character);
  const gauge = useGauge(character);
  return (
    <article
      className="character-card"
      aria-label={name}
      data-colour={character.colour}
      data-selected={selected}
      data-acting={game.rules.acting(state).includes(character.id)}
      data-down={game.rules.vitals(state, character).down}
    >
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
          {character.hidden && <EyeOff size={15} aria-label={t('play.hidden')} />}
          {card.hasAction !== undefined && (
            <span
              className="action-dot"
              data-ready={card.hasAction}
              title={t(card.hasAction ? 'play.has-action' : 'play.no-action')}
            >
              <span className="visually-hidden">
                {t(card.hasAction ? 'play.has-action' : 'play.no-action')}
              </span>
            </span>
          )}
          {gauge && <span className="card-health">{t(gauge.label)}</span>}
        </div>
        {gauge && <HealthBar gauge={gauge} />}
        <CardDetails card={card} veiled={veil !== undefined} />
        {children}
      </div>
    </article>
  );
}
