import { Flag } from 'lucide-react';
import { type CSSProperties, type ReactNode, useMemo } from 'react';
import type { Cue, PreparedEncounter } from '../../../engine/adventures/types.ts';
import { goodsText } from '../../../engine/belongings/items.ts';
import { startOf } from '../../../engine/board/placing.ts';
import { isPlaced } from '../../../engine/board/survey.ts';
import type { Board, Point } from '../../../engine/board/types.ts';
import type { Recruit } from '../../../engine/state.ts';
import type { Text } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { unplaced } from '../../board/deploy.ts';
import { Terrain } from '../../board/terrain/terrain.tsx';
import { withMore } from '../../cast/foes/picks.ts';
import { Figures, ListingTable, useJoined } from '../../cast/sheet/blocks.tsx';
import { powersListing } from '../../cast/sheet/shared-listings.ts';
import { useSheetKit } from '../../cast/sheet/use-sheet-kit.ts';
import { useFaceOf } from '../../faces/use-face-of.ts';
import { usePicture } from '../../pictures/use-picture.ts';
import { Emblem } from '../../ui/emblem.tsx';
import { Icon } from '../../ui/icon.tsx';
import { rehearsal } from '../editor/positions.ts';

/** What it takes to play them from paper: a sheet without its untrained skills and empty lists. */
function Foe({ foe }: { readonly foe: Recruit }): ReactNode {
  const t = useT();
  const joined = useJoined();
  const face = useFaceOf()(foe);
  const book = useTable();
  const { name, count = 1, notes, items = [], cash = 0 } = foe;
  const { tagline, attributes, derived, columns } = useSheetKit().layout(book, foe.sheet);
  const listings = [...columns.flat(), ...powersListing(book, foe)]
    .flatMap((block) =>
      'lines' in block ? { ...block, lines: block.lines.filter(({ faint }) => !faint) } : [],
    )
    .filter(({ lines }) => lines.length > 0);
  const figures = [...attributes, ...derived]
    .filter(({ field }) => field !== 'experience' && field !== 'points')
    .map(({ field, value }) => ({ field, value }));
  return (
    <div className="booklet-foe">
      <div className="booklet-person">
        <Emblem of={face} size={40} />
        <div className="grow">
          <h4>{count > 1 ? `${name} × ${count}` : name}</h4>
          <p className="muted">{joined(foe.hidden ? ['play.hidden', ...tagline] : tagline)}</p>
        </div>
      </div>
      <Figures figures={figures} rank="derived" />
      <div className="booklet-columns">
        {listings.map((listing, at) => (
          <div key={at}>
            <ListingTable listing={listing} />
          </div>
        ))}
      </div>
      {(items.length > 0 || cash > 0) && (
        <p>
          <b>{t('goods.title')}:</b> {t(goodsText(book.state, items, cash))}
        </p>
      )}
      {notes && <p className="block-text">{notes}</p>}
    </div>
  );
}

function BoardFigure({
  board,
  cast,
}: {
  readonly board: Board;
  readonly cast: readonly Recruit[];
}): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const { width, height } = board;
  const placed = useMemo(
    () => rehearsal(game, state, cast, board).cast.filter(isPlaced),
    [game, state, cast, board],
  );
  const spot = ([x, y]: Point): CSSProperties => ({
    left: `${(100 * x) / width}%`,
    top: `${(100 * y) / height}%`,
  });
  const inWords = (length: number): Text => game.display.board.length(length);
  return (
    <figure className="booklet-board">
      <div style={{ '--shape': width / height } as CSSProperties}>
        <Terrain board={board} picture={usePicture(board.picture)} seesThroughVeils />
        {placed.map((each) => (
          <span key={each.id} className="booklet-token" style={spot(each.at)}>
            <Emblem of={each} size="100%" />
          </span>
        ))}
        <span className="booklet-token booklet-start" style={spot(startOf(board, 'heroes'))}>
          <Icon of={Flag} size={14} aria-hidden />
        </span>
      </div>
      <figcaption className="muted">
        {t('booklet.board-size', { width: inWords(width), height: inWords(height) })} ·{' '}
        <Icon of={Flag} size={12} aria-hidden /> {t('booklet.heroes-start')}
      </figcaption>
    </figure>
  );
}

type Props = { readonly encounter: PreparedEncounter; readonly cues: readonly Cue[] };

export function EncounterBlock({
  encounter: { cast, board, opening, check, unless },
  cues,
}: Props): ReactNode {
  const t = useT();
  const hinge = cues.find(({ id }) => id === check);
  const wayRound = cues.find(({ id }) => id === unless);
  return (
    <>
      <div className="booklet-opening">
        <h3 className="booklet-heading">
          {t('writer.part.encounter')} · {t(`writer.opening.${opening}`)}
        </h3>
        {hinge && (opening === 'ambush' || opening === 'surprise') && (
          <p>
            {t(`writer.opening.${opening}.check`)}: <b>{hinge.name}</b>
          </p>
        )}
        {wayRound && (
          <p>
            {t('writer.opening.unless')}: <b>{wayRound.name}</b>
          </p>
        )}
        {board && <BoardFigure board={board} cast={cast} />}
      </div>
      {withMore([], cast.map(unplaced)).map((foe, at) => (
        <Foe key={at} foe={foe} />
      ))}
    </>
  );
}
