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
import type { Character } from '../../engine/state.ts';
import { nameOf, say, type Text } from '../../engine/text.ts';
import type { Asked } from '../../table/view.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Icon } from '../ui/icon.tsx';
import { ShortName } from '../ui/short-name.tsx';
import { Rolled, Unrolled } from './big-dice.tsx';
import type { Asking } from './moment.ts';
import { Portrait } from './portrait.tsx';
import { Telling } from './telling.tsx';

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

/** In both games two ones always make it, and two sixes never do. */
const limitOf = (need: number): number => Math.min(11, Math.max(2, need));

function callTo({ by, need, dice: { count, sides } }: AskedRoll): Text {
  const who = { who: by };
  if (need === undefined) return say(sides === 6 ? 'stage.roll' : 'stage.roll-sided', { who, count, sides });
  return limitOf(need) === 2
    ? say('stage.roll-ones', { who })
    : say('stage.roll-under', { who, need: limitOf(need) });
}

/** The skill of a group's check, or else what kind of roll it is. */
function topicOf({ pending }: Asking, asked: Asked | undefined): Text | undefined {
  const what = pending.events.find(({ key }) => key === 'event.group-check')?.values?.['what'];
  if (what !== undefined && typeof what !== 'number') return what;
  return asked?.kind === 'roll' ? `roll.${asked.purpose}` : asked?.prompt;
}

function Choice({
  who,
  asked,
}: {
  readonly who: Character;
  readonly asked: Exclude<Asked, AskedRoll>;
}): ReactNode {
  const t = useT();
  return (
    <>
      <div className="stage-call">
        <Portrait of={who} />
        <p className="stage-headline">{t('stage.asked', { who: nameOf(who), question: asked.prompt })}</p>
      </div>
      <ul className="stage-options">
        {asked.options.map(({ id, label }) => (
          <li key={id}>
            <Icon of={OPTION_ICONS[id] ?? Sparkles} aria-hidden />
            {t(label)}
          </li>
        ))}
      </ul>
    </>
  );
}

function Several(asking: Asking): ReactNode {
  const t = useT();
  const { state } = useTable();
  const first = asking.rollers.find(({ asked }) => asked)?.asked;
  const topic = topicOf(asking, first);
  return (
    <>
      {topic && <p className="stage-topic">{t(topic)}</p>}
      <p className="stage-headline">{t(first?.kind === 'choice' ? 'stage.choose' : 'stage.all-roll')}</p>
      <ul className="stage-rollers">
        {asking.rollers.map(({ id, asked, rolled }) => {
          const who = findCharacter(state, id);
          const need = asked?.kind === 'roll' ? asked.need : undefined;
          return (
            <li key={id} data-roller={who?.name} data-rolled={!asked}>
              {who && <Portrait of={who} />}
              {who && <ShortName name={who.name} />}
              {rolled && <Rolled event={rolled} />}
              {need !== undefined && <b>{t('stage.or-less', { need: limitOf(need) })}</b>}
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
  const topic = topicOf(asking, asked);
  return (
    <>
      <Telling told={asking.pending} quietly />
      {asked.kind === 'choice' ? (
        <Choice who={who} asked={asked} />
      ) : (
        <>
          <div className="stage-call">
            <Portrait of={who} />
            <Unrolled dice={asked.dice} />
          </div>
          <p className="stage-headline" data-call>
            {t(callTo(asked))}
          </p>
          {topic && <p className="stage-topic">{t(topic)}</p>}
        </>
      )}
    </>
  );
}
