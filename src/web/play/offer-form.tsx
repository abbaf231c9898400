import './offer-form.css';
import { Gavel, SlidersHorizontal } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import type { Plan } from '../../engine/board/plan.ts';
import type { Offer } from '../../engine/display.ts';
import type { Field, Picks } from '../../engine/fill-form.ts';
import { preview } from '../../engine/hosts/table-host.ts';
import { ownSumBefore } from '../../engine/own-sum.ts';
import type { Command } from '../../engine/perform.ts';
import type { RollQuestion } from '../../engine/question.ts';
import { mayCommand } from '../../table/may-command.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { CloseInButton } from '../board/closing-in.tsx';
import { PlanFacts } from '../board/plan-facts.tsx';
import { ACTION_ICONS } from '../ui/action-icons.ts';
import { Button } from '../ui/button.tsx';
import { Chip } from '../ui/chips.tsx';
import { Notice } from '../ui/notice.tsx';
import { ExplainedSum, RuleButton } from './explain.tsx';
import { FormFields } from './form-fields.tsx';
import { useLastTopic } from './last-topic.ts';
import { useFill } from './offers.ts';

const OfferOdds = lazy(async () => ({ default: (await import('../odds/offer-odds.tsx')).OfferOdds }));
const Alternatives = lazy(async () => ({ default: (await import('../odds/alternatives.tsx')).Alternatives }));

export type Sent = { readonly picks: Picks; readonly secret: boolean };

type Props = {
  readonly offer: Offer;
  /** The picks, where the board sets some of them. */
  readonly filling?: readonly [Picks, (picks: Picks) => void];
  readonly onPicked?: (picks: Picks) => void;
  readonly onSent?: (sent: Sent) => void;
  /** More buttons beside the one that sends. */
  readonly children?: ReactNode;
};

/** An action may begin with another roll, such as a helper's or the defender's. */
const isOwnRoll = ({ purpose, by }: RollQuestion, command: Command): boolean =>
  (purpose === command.do || purpose === 'power') && 'by' in command && by === command.by;

/** No one target's number stands for all who resist a power. */
const isOneOfMany = ({ purpose }: RollQuestion, command: Command): boolean =>
  purpose === 'resist' &&
  command.do === 'use-power' &&
  (command.at !== undefined || command.targets?.length !== 1);

/** A target that can be tapped on the board, and that the plan names, needs no list. */
const isTappable = (field: Field, plan: Plan | undefined): boolean =>
  field.name === 'target' &&
  field.kind === 'who' &&
  field.candidates.every(({ at }) => at) &&
  plan !== undefined &&
  (plan.aims.length > 0 || plan.area !== undefined);

/** An offer's fields, what the rules make of them, and the button that does it. Once sent, it starts afresh. */
export function OfferForm({ offer, filling, onPicked, onSent, children }: Props): ReactNode {
  const t = useT();
  const { game, state, view, isGm, act } = useTable();
  const ownFilling = useState<Picks>({});
  const [picks, setPicks] = filling ?? ownFilling;
  const [waive, setWaive] = useState<string[]>([]);
  const [expanded, setExpanded] = useState(false);
  const [secrecy, setSecrecy] = useState<boolean>();
  const [sameDice, setSameDice] = useState(false);
  const [sends, setSends] = useState(0);

  const secret = secrecy ?? offer.secret ?? false;
  const fill = useFill();
  const { keep } = useLastTopic();
  const { fields, command } = useMemo(() => fill(offer, picks), [fill, offer, picks]);
  const { refused, roll } = useMemo(() => {
    const whole = preview(game, state, command, { waive });
    return whole.refused || !offer.alone ? whole : preview(game, state, offer.alone(command), { waive });
  }, [game, state, offer, command, waive]);
  const own = useMemo(
    () => roll && ownSumBefore(game, state, command, roll, waive),
    [game, state, command, roll, waive],
  );
  const force = isGm && refused?.forcible === true;
  const allowed = mayCommand(game, state, view.seat, command);
  // A player's state lacks the secrets, so only the table can tell for sure what a rule bars.
  const blocked = !allowed || (isGm && refused !== undefined && !force);
  const hadDice = Object.values(view.undone?.action.answers ?? {}).some(
    (answer) => typeof answer !== 'string',
  );
  const offerSameDice = hadDice && view.undone?.action.command.do === command.do;
  const plan = useMemo(() => game.display.board.plan(state, command), [game, state, command]);
  const isOnBoard = (field: Field): boolean => filling !== undefined && isTappable(field, plan);
  const shown = (field: Field): boolean =>
    expanded || (!isOnBoard(field) && (!field.extra || picks[field.name] !== undefined));
  const pick = (name: string, value: Field['value']): void => {
    const picked = { ...picks, [name]: value };
    setPicks(picked);
    onPicked?.(picked);
  };

  const submit = async (): Promise<void> => {
    const settings = isGm ? { force, waive, secret, sameDice: sameDice && offerSameDice } : {};
    if (!(await act(command, settings))) return;
    setPicks({});
    setWaive([]);
    setExpanded(false);
    setSecrecy(undefined);
    setSameDice(false);
    setSends(sends + 1);
    // A spot means nothing from the next position.
    const { to: _to, at: _at, ...lasting } = picks;
    const topic = keep(offer, command);
    onSent?.({ picks: { ...topic, ...lasting }, secret });
  };

  return (
    <div className="offer-form stack" data-form={offer.id}>
      <div className="offer-body stack">
        {offer.about && offer.about.length > 0 && (
          <p className="offer-about">{offer.about.map((each) => t(each)).join(' · ')}</p>
        )}
        <FormFields
          fields={fields.filter(shown)}
          sends={sends}
          onPick={pick}
          compared={
            state.settings.odds
              ? (field) => (
                  <Alternatives offer={offer} picks={picks} waive={waive} field={field} onPick={pick} />
                )
              : undefined
          }
        >
          {isGm && (expanded || secret || offer.together) && (
            <Chip pressed={secret} onClick={() => setSecrecy(!secret)}>
              {t('play.secret')}
            </Chip>
          )}
          {offerSameDice && (
            <Chip pressed={sameDice} onClick={() => setSameDice(!sameDice)}>
              {t('play.same-dice')}
            </Chip>
          )}
        </FormFields>
        {roll?.need && !offer.together && !isOneOfMany(roll, command) && (
          <ExplainedSum
            sum={own ?? roll.need}
            lead={
              isOwnRoll(roll, command)
                ? undefined
                : t(own ? 'play.before-roll' : 'play.first-roll', {
                    who: roll.by === undefined ? 'play.gm' : { who: roll.by },
                    roll: `roll.${roll.purpose}`,
                  })
            }
            waiver={isGm ? { keys: waive, onChange: setWaive } : undefined}
          />
        )}
        {state.settings.odds && !refused && !offer.together && (
          <Suspense>
            <OfferOdds label={offer.label} command={command} waive={waive} />
          </Suspense>
        )}
      </div>
      <div className="form-buttons">
        {state.board && <PlanFacts {...{ command, plan, fields }} onStay={() => pick('to', null)} />}
        {(refused || !allowed) && (
          <Notice tone="warn" action={refused?.rule && <RuleButton rule={refused.rule} />}>
            {t(refused?.reason ?? 'refusal.gm-only')}
          </Notice>
        )}
        {children}
        {(fields.some((field) => field.extra === true || isOnBoard(field)) || (isGm && roll)) && (
          <Button
            className="form-expander"
            icon={SlidersHorizontal}
            aria-expanded={expanded}
            data-expander
            onClick={() => setExpanded(!expanded)}
          >
            {t('play.options')}
          </Button>
        )}
        <Button
          variant={refused ? 'plain' : 'primary'}
          className="form-submit"
          icon={force ? Gavel : ACTION_ICONS[offer.icon]}
          disabled={blocked}
          data-next={refused ? undefined : true}
          data-submit
          onClick={() => void submit()}
        >
          {force ? t('play.force') : t(offer.label)}
        </Button>
        {state.board && refused && <CloseInButton attack={command} />}
      </div>
    </div>
  );
}
