import './dice-tray.css';
import { Dices, EyeOff } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import { same } from '../../engine/same.ts';
import type { CharacterId } from '../../engine/state.ts';
import type { Text } from '../../engine/text.ts';
import { formulaText, readFormula } from '../../engine/tray/formula.ts';
import type { LogEntry } from '../../table/view.ts';
import { eventText } from '../../text/narrate.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { useRemembered } from '../drafts/use-remembered.ts';
import { Button } from '../ui/button.tsx';
import { DiceRoll } from '../ui/dice.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Switch, TextField } from '../ui/fields.tsx';

const COMMON = ['d4', 'd6', '2d6', 'd8', 'd10', 'd12', 'd20', 'd100'];
const MOST_RECENT = 4;

const isSameRoll = (one: string, other: string): boolean => same(readFormula(one), readFormula(other));

/** The latest first. */
const withLatest = (recent: readonly string[], formula: string): readonly string[] =>
  COMMON.some((common) => isSameRoll(common, formula))
    ? recent
    : [formula, ...recent.filter((old) => !isSameRoll(old, formula))].slice(0, MOST_RECENT);

/** This seat's latest roll since the tray was opened. */
function useResult(): LogEntry | undefined {
  const { seat, recent } = useTable().view;
  const author = seat.role === 'gm' ? null : seat.name;
  const rolls = Object.values(recent).filter(
    (entry) => entry.author === author && entry.events.some(({ key }) => key === 'event.tray'),
  );
  const [earlier] = useState(() => rolls.map(({ at }) => at));
  return rolls.findLast(({ at }) => !earlier.includes(at));
}

function Result({ entry: { events, secret } }: { readonly entry: LogEntry }): ReactNode {
  const t = useT();
  const { number } = useTranslator();
  const told = events.find(({ key }) => key === 'event.tray');
  return (
    <>
      <b className="tray-total" aria-hidden>
        {number(Number(told?.values?.['total']))}
      </b>
      <div className="grow">
        <p className="small">
          {secret && <EyeOff size={14} aria-label={t('play.secret')} />} {told && t(eventText(told))}
        </p>
        <p className="row">{events.map(({ roll }, at) => roll && <DiceRoll key={at} roll={roll} />)}</p>
      </div>
    </>
  );
}

type FormulasProps = {
  readonly formulas: readonly string[];
  readonly onTap: (formula: string) => Promise<boolean>;
};

function Formulas({ formulas, onTap }: FormulasProps): ReactNode {
  const t = useT();
  return formulas.map((formula) => {
    const read = readFormula(formula);
    return (
      'terms' in read && (
        <Button key={formula} data-formula={formula} onClick={() => void onTap(formula)}>
          <span className="truncate">{t(formulaText(read.terms))}</span>
        </Button>
      )
    );
  });
}

type Props = { readonly by: CharacterId | undefined; readonly onClose: () => void };

export function DiceTray({ by, onClose }: Props): ReactNode {
  const t = useT();
  const { isGm, act } = useTable();
  const problemId = useId();
  const draft = useDraft('dice-formula', { formula: '' });
  const [{ recent, secret }, remember] = useRemembered('dice-tray', {
    recent: [] as readonly string[],
    secret: false,
  });
  // Rolling one of them again doesn't reorder them under the finger.
  const [offered, setOffered] = useState(recent);
  const [problem, setProblem] = useState<Text>();
  const result = useResult();
  const typed = draft.value.formula.trim();

  async function roll(formula: string): Promise<boolean> {
    const isRolled = await act({ do: 'roll-dice', by, formula }, { secret });
    if (isRolled) remember({ recent: withLatest(recent, formula) });
    return isRolled;
  }

  async function rollTyped(): Promise<void> {
    const read = readFormula(typed);
    if ('problem' in read) setProblem(read.problem);
    else if (await draft.save(() => roll(typed))) setOffered(withLatest(recent, typed));
  }

  return (
    <Dialog title={t('roll.tray')} onClose={onClose}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a hundred dice scroll */}
      <div className="tray-result" aria-live="polite" aria-atomic tabIndex={0}>
        {result ? <Result key={result.at} entry={result} /> : <p className="muted">{t('tray.empty')}</p>}
      </div>
      <div className="tray-formulas">
        <Formulas formulas={COMMON} onTap={roll} />
      </div>
      <div className="tray-recent">
        <Formulas formulas={offered} onTap={roll} />
      </div>
      <form
        className="tray-typed"
        onSubmit={(event) => {
          event.preventDefault();
          void rollTyped();
        }}
      >
        <TextField
          className="grow"
          label={t('tray.formula')}
          placeholder={t('tray.example')}
          value={draft.value.formula}
          maxLength={LIMITS.name}
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="go"
          aria-invalid={problem !== undefined}
          aria-describedby={problemId}
          onChange={(formula) => {
            draft.change({ formula });
            setProblem(undefined);
          }}
        />
        <Button type="submit" variant="primary" icon={Dices} disabled={typed === ''}>
          {t('tray.roll')}
        </Button>
        <p id={problemId} className="tray-problem" role="alert">
          {problem && t(problem)}
        </p>
      </form>
      {isGm && (
        <Switch label={t('play.secret')} checked={secret} onChange={(on) => remember({ secret: on })} />
      )}
    </Dialog>
  );
}
