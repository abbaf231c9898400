import './crowd-card.css';
import { X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { isOut } from '../../engine/morale/losses.ts';
import type { Character, CharacterId } from '../../engine/state.ts';
import { type Text, words } from '../../engine/text.ts';
import { holds } from '../../table/seat.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { conditionIcon } from '../board/condition-icons.ts';
import { cardOf, useGauge } from '../play/cards.ts';
import { CardFace } from '../play/character-card.tsx';
import { signsOf } from '../play/signs.ts';
import { Emblem } from '../ui/emblem.tsx';
import { HealthBar } from '../ui/health-bar.tsx';
import { Icon } from '../ui/icon.tsx';
import { type Crowd, numberOf } from './fold.ts';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A crowd is one stop for the Tab key, and the arrows go from mark to mark. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const marks = [...event.currentTarget.querySelectorAll('button')];
  const step = STEPS[event.key];
  if (step === undefined) return;
  event.preventDefault();
  marks.at((marks.findIndex((mark) => mark === event.target) + step) % marks.length)?.focus();
}

type MarkProps = {
  readonly character: Character;
  readonly pressed: boolean;
  readonly isStop: boolean;
  readonly onTap: () => void;
};

function Mark({ character, pressed, isStop, onTap }: MarkProps): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const gauge = useGauge(character);
  const { conditions } = cardOf(game, state, character);
  const { down } = game.rules.vitals(state, character);
  const isActing = game.rules.acting(state).includes(character.id);
  const withdrawal = down ? undefined : game.rules.morale.withdrawal(character);
  const gravest =
    conditions.find(({ id, tone }) => (withdrawal ? id === withdrawal : tone === 'bad')) ?? conditions[0];
  const signs = signsOf(character);
  const said: (Text | false | undefined)[] = [
    words(character.name),
    isActing && 'board.their-turn',
    gauge?.left,
    ...[...signs, ...conditions].map(({ label }) => label),
  ];
  return (
    <button
      type="button"
      className="crowd-mark"
      aria-label={said.flatMap((text) => (text ? t(text) : [])).join(', ')}
      aria-pressed={pressed}
      tabIndex={isStop ? 0 : -1}
      data-mark={character.name}
      data-acting={isActing}
      data-down={down}
      data-withdrawn={withdrawal}
      data-hidden={character.hidden}
      onClick={onTap}
    >
      <span className="crowd-signs">
        {signs.map(({ icon, label }) => (
          <Icon key={label} of={icon} />
        ))}
        {gravest && <Icon of={conditionIcon(gravest)} data-tone={gravest.tone} strokeWidth={2.75} />}
      </span>
      <b>{numberOf(character)}</b>
      {down && <Icon of={X} className="crowd-cross" strokeWidth={1.25} />}
      {gauge && <HealthBar gauge={gauge} />}
    </button>
  );
}

function Muster({ crowd: { name, members } }: { readonly crowd: Crowd }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const standing = members.filter((each) => !isOut(game.rules, state, each)).length;
  return (
    <div className="card-face">
      <Emblem of={members[0]} size={38} />
      <div className="grow">
        <div className="card-head">
          <span className="card-name">{name}</span>×{members.length}
        </div>
        <p className="small muted truncate">{t('crowd.standing', { standing, of: members.length })}</p>
      </div>
    </div>
  );
}

type Props = {
  readonly crowd: Crowd;
  readonly selected: Character | undefined;
  readonly onSelect: (id: CharacterId) => void;
};

/** Alike foes: a mark for each, under the details of the one who is selected or whose turn it is. */
export function CrowdCard({ crowd, selected, onSelect }: Props): ReactNode {
  const { game, state, view } = useTable();
  const { name, members } = crowd;
  // A player can't select a foe, but may look at one.
  const [lookedAt, setLookedAt] = useState<CharacterId>();
  const acting = game.rules.acting(state);
  const picked = members.find(({ id }) => id === selected?.id || id === lookedAt);
  const shown = picked ?? members.find(({ id }) => acting.includes(id));
  const tap = ({ id }: Character): void =>
    holds(view.seat, id) ? onSelect(id) : setLookedAt(id === lookedAt ? undefined : id);
  return (
    <div className="brief-cards">
      <article className="character-card crowd-card" aria-label={name} data-selected={picked !== undefined}>
        {shown ? <CardFace key={shown.id} character={shown} /> : <Muster crowd={crowd} />}
        <div className="crowd-marks" role="toolbar" tabIndex={-1} aria-label={name} onKeyDown={moveFocus}>
          {members.map((member) => (
            <Mark
              key={member.id}
              character={member}
              pressed={member === picked}
              isStop={member === (shown ?? members[0])}
              onTap={() => tap(member)}
            />
          ))}
        </div>
      </article>
    </div>
  );
}
