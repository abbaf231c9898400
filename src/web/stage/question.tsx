import {
  Footprints,
  Frown,
  Hand,
  Hourglass,
  type LucideIcon,
  Shield,
  Sparkles,
  Swords,
  Zap,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { findCharacter } from '../../engine/cast.ts';
import { say, type Text } from '../../engine/text.ts';
import type { Asked } from '../../table/view.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { ShortName } from '../ui/short-name.tsx';
import { Rolled, Unrolled } from './big-dice.tsx';
import type { Asking } from './moment.ts';
import { needIn, TWO_ONES } from './needs.ts';
import { Options } from './options.tsx';
import { Portrait } from './portrait.tsx';
import { Telling, Topic } from './telling.tsx';

const OPTION_ICONS: Readonly<Record<string, LucideIcon>> = {
  none: Frown,
  parry: Shield,
  fencing: Swords,
  boxing: Hand,
  dodge: Footprints,
  'ranged-defence': Footprints,
  'unarmed-defence': Hand,
  'melee-defence': Swords,
  wait: Hourglass,
  interrupt: Zap,
};

type AskedRoll = Extract<Asked, { kind: 'roll' }>;

function callTo({ dice: { count, sides } }: AskedRoll, need: number | undefined): Text {
  if (need === undefined) return say(sides === 6 ? 'stage.roll' : 'stage.roll-sided', { count, sides });
  return need === TWO_ONES ? 'stage.roll-ones' : say('stage.roll-under', { need });
}

/** The figure stands out, for those who can't read the rest yet. */
function WithFigure({ text }: { readonly text: Text }): ReactNode {
  return useT()(text)
    .split(/(\d+)/)
    .map((part, at) =>
      at === 1 ? (
        <b key={at} className="stage-figure">
          {part}
        </b>
      ) : (
        part
      ),
    );
}

function Several(asking: Asking): ReactNode {
  const t = useT();
  const { state } = useTable();
  const first = asking.rollers.find(({ asked }) => asked)?.asked;
  return (
    <>
      <Topic
        events={asking.pending.events}
        otherwise={first?.kind === 'roll' ? `roll.${first.purpose}` : first?.prompt}
      />
      <p className="stage-headline">{t(first?.kind === 'choice' ? 'stage.choose' : 'stage.all-roll')}</p>
      <ul className="stage-rollers">
        {asking.rollers.map(({ id, asked, rolled }) => {
          const who = findCharacter(state, id);
          const need = needIn(asked, asking.pending.events);
          return (
            <li key={id} data-roller={who?.name} data-rolled={!asked}>
              {who && <Portrait of={who} />}
              {who && <ShortName name={who.name} />}
              {rolled && <Rolled event={rolled} among={asking.pending.events} />}
              {need !== undefined && (
                <span>
                  <WithFigure text={say('stage.or-less', { need })} />
                </span>
              )}
              {need === undefined && asked?.kind === 'roll' && <Unrolled dice={asked.dice} />}
              {asked?.kind === 'choice' &&
                asked.options.map(({ id: option, label }) => <small key={option}>{t(label)}</small>)}
            </li>
          );
        })}
      </ul>
    </>
  );
}

/** Who is asked what. */
export function Question(asking: Asking): ReactNode {
  const t = useT();
  const [only, second] = asking.rollers;
  const who = findCharacter(useTable().state, only?.id);
  const asked = only?.asked;
  if (second || !who || !asked) return <Several {...asking} />;
  const need = needIn(asked, asking.pending.events);
  return (
    <>
      <Telling told={asking.pending} about={[who.id]} quietly />
      <div className="stage-summons">
        <div className="stage-call">
          <Portrait of={who} />
          {asked.kind === 'roll' && <Unrolled dice={asked.dice} />}
        </div>
        <p className="stage-headline" data-call={asked.kind}>
          <span className="stage-called">{who.name}:</span>{' '}
          {asked.kind === 'choice' ? (
            t(asked.prompt)
          ) : need === undefined ? (
            t(callTo(asked, need))
          ) : (
            <WithFigure text={callTo(asked, need)} />
          )}
        </p>
      </div>
      {asked.kind === 'roll' ? (
        <Topic events={asking.pending.events} otherwise={`roll.${asked.purpose}`} />
      ) : (
        <Options
          all={asked.options.map(({ id, label }) => ({ label, icon: OPTION_ICONS[id] ?? Sparkles }))}
        />
      )}
    </>
  );
}
