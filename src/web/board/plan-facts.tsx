import './plan-facts.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Plan } from '../../engine/board/plan.ts';
import { findCharacter } from '../../engine/cast.ts';
import type { Field } from '../../engine/fill-form.ts';
import type { Game } from '../../engine/game.ts';
import type { Command } from '../../engine/perform.ts';
import type { CharacterId, State } from '../../engine/state.ts';
import { listOf, nameOf, say, type Text } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { withFoldedLists } from '../crowds/folded-lists.ts';
import { IconButton } from '../ui/button.tsx';
import { Badge } from '../ui/notice.tsx';

export type Fact = { readonly text: Text; readonly tone: 'plain' | 'warn' | 'bad' };

const fact = (text: Text, tone: Fact['tone'] = 'plain'): Fact => ({ text, tone });

const namesOf = (ids: readonly CharacterId[]): Text => listOf(ids.map((id) => nameOf({ id })));

export function moveFacts(game: Game, move: Plan['move']): Fact[] {
  if (!move) return [];
  const { pace, length, provokes, endsInCurrent } = move;
  return [
    fact(
      say(`board.pace.${pace}`, { length: game.display.board.length(length) }),
      pace === 'too-far' ? 'bad' : 'plain',
    ),
    provokes.length > 0 &&
      fact(say('board.provokes', { names: namesOf(provokes), count: provokes.length }), 'bad'),
    endsInCurrent && fact('board.into-current', 'warn'),
  ].flatMap((each) => each || []);
}

function attackFacts(game: Game, state: State, { by, aims, area }: Plan): Fact[] {
  if (area?.helps && area.caught.length > 0)
    return [fact(say('board.catches', { names: namesOf(area.caught) }))];
  if (area) {
    const isFriend = (id: CharacterId): boolean =>
      findCharacter(state, id)?.side === findCharacter(state, by)?.side;
    const [friends, others] = [area.caught.filter(isFriend), area.caught.filter((id) => !isFriend(id))];
    return [
      area.caught.length === 0 && fact('board.catches-nobody', 'warn'),
      others.length > 0 && fact(say('board.catches', { names: namesOf(others) })),
      friends.length > 0 && fact(say('board.catches-friends', { names: namesOf(friends) }), 'bad'),
    ].flatMap((each) => each || []);
  }
  return aims.flatMap(({ target, kind, distance, covered, endangered }) =>
    [
      fact(
        say(`board.aim.${kind}`, {
          who: nameOf({ id: target }),
          length: game.display.board.length(distance),
        }),
      ),
      covered && fact('board.covered', 'warn'),
      endangered.length > 0 && fact(say('board.endangers', { names: namesOf(endangered) }), 'warn'),
    ].flatMap((each) => each || []),
  );
}

export function Facts({ facts }: { readonly facts: readonly Fact[] }): ReactNode {
  const t = useT();
  return facts.map(({ text, tone }, index) => (
    <Badge key={index} tone={tone}>
      {t(withFoldedLists(t, text))}
    </Badge>
  ));
}

type Props = {
  readonly command: Command;
  readonly plan: Plan | undefined;
  readonly fields: readonly Field[];
  readonly onStay: () => void;
};

/** What the board makes of a form, in words. */
export function PlanFacts({ command, plan, fields, onStay }: Props): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  // The form's own chips name several targets.
  const isListed = !plan?.area && fields.some(({ name }) => name === 'targets');
  const facts = plan
    ? [...moveFacts(game, plan.move), ...(isListed ? [] : attackFacts(game, state, plan))]
    : [];
  const spots = fields.filter(({ kind }) => kind === 'spot').map(({ name }) => name);
  const isMove = command.do === 'move' && spots.includes('to') && !plan?.move;
  const help = spots.includes('at') ? 'board.tap-to-aim' : isMove && 'board.tap-to-move';
  if (facts.length === 0 && !help) return null;
  return (
    <div className="plan-facts">
      <p aria-live="polite">
        <Facts facts={facts} />
        {help && <span className="muted small">{t(help)}</span>}
      </p>
      {plan?.move && spots.includes('to') && <IconButton icon={X} label={t('board.stay')} onClick={onStay} />}
    </div>
  );
}
