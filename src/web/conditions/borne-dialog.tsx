import './conditions.css';
import { Clock, Eye, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Borne, borneBy } from '../../engine/conditions/borne.ts';
import { leftOf, timeLeft } from '../../engine/conditions/describe.ts';
import { roundOffers } from '../../engine/conditions/display.ts';
import { DURATION, type HowLong, saysHowLong } from '../../engine/conditions/put-on.ts';
import type { Character } from '../../engine/state.ts';
import { say } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { RuleButton } from '../play/explain.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Badge } from '../ui/notice.tsx';
import { StandInNote } from '../ui/stand-in.tsx';
import { HowLongField } from './how-long-field.tsx';
import { Summary } from './summary.tsx';

type ItemProps = { readonly character: Character; readonly borne: Borne };

function GmButtons({ character, borne: { effect, secret } }: ItemProps): ReactNode {
  const t = useT();
  const { state, act } = useTable();
  const [howLong, setHowLong] = useState<HowLong>();
  const which = { who: character.id, condition: effect.condition, name: effect.madeUp?.name, secret };
  if (howLong) {
    const time = saysHowLong(howLong) ? howLong : { untilRemoved: true };
    const save = async (): Promise<void> => {
      if (await act({ do: 'change-condition', ...which, ...time }, { secret })) setHowLong(undefined);
    };
    return (
      <>
        <HowLongField value={howLong} onChange={setHowLong} />
        <div className="row">
          <Button onClick={() => setHowLong(undefined)}>{t('ui.cancel')}</Button>
          <Button variant="primary" onClick={() => void save()}>
            {t('bearer.change.save')}
          </Button>
        </div>
      </>
    );
  }
  return (
    <div className="row">
      <Button
        icon={X}
        data-take-off
        onClick={() => void act({ do: 'remove-condition', ...which }, { secret })}
      >
        {t('bearer.take-off')}
      </Button>
      <Button icon={Clock} data-change onClick={() => setHowLong(leftOf(state.clock, effect))}>
        {t('bearer.change')}
      </Button>
      {secret && (
        <Button icon={Eye} onClick={() => void act({ do: 'change-condition', ...which, reveal: true })}>
          {t('bearer.reveal')}
        </Button>
      )}
    </div>
  );
}

function Item({ character, borne }: ItemProps): ReactNode {
  const t = useT();
  const { state, isGm } = useTable();
  const time = timeLeft(state.clock, borne.effect);
  const left = time ? say('bearer.left', { time }) : 'lasting.until-removed';
  return (
    <div className="borne stack">
      <p className="borne-head">
        <Summary row={borne.row} time={character.veil ? undefined : left}>
          {borne.secret && <Badge>{t('bearer.secret')}</Badge>}
        </Summary>
      </p>
      {isGm && <GmButtons character={character} borne={borne} />}
    </div>
  );
}

/** What someone's conditions do. The GM can take them off here, and change what is left of them. */
export function BorneDialog({
  character,
  onClose,
}: {
  readonly character: Character;
  readonly onClose: () => void;
}): ReactNode {
  const t = useT();
  const { game, state, isGm, act } = useTable();
  const all = borneBy(state, character);
  const footer = (
    <>
      <RuleButton rule={DURATION} />
      {isGm && roundOffers(game.rules, state).length > 0 && (
        <Button
          icon={Clock}
          onClick={() => {
            // It may ask for dice, which this would cover.
            onClose();
            void act({ do: 'pass-round' });
          }}
        >
          {t('offer.pass-round')}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={character.name} footer={footer} onClose={onClose}>
      {all.map((borne) => (
        <Item key={`${borne.secret}/${borne.effect.condition}/${borne.row.id}`} {...{ character, borne }} />
      ))}
      {all.some(({ row }) => row.source === 'stand-in') && <StandInNote />}
    </Dialog>
  );
}
