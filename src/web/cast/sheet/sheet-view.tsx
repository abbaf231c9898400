import './sheet.css';
import type { ReactNode } from 'react';
import type { Recruit } from '../../../engine/state.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { BelongingsBlock } from '../../belongings/belongings-block.tsx';
import { useFaceOf } from '../../faces/use-face-of.ts';
import { SuggestedMark } from '../../heroes/suggested-mark.tsx';
import { LeaderBadge } from '../../morale/leader.tsx';
import { Emblem } from '../../ui/emblem.tsx';
import { Figures, ListingTable, useJoined } from './blocks.tsx';
import type { Listing, Passage } from './layout.ts';
import { powersListing } from './shared-listings.ts';
import { useSheetKit } from './use-sheet-kit.ts';

const hasContent = (block: Listing | Passage): boolean =>
  'lines' in block ? block.lines.length > 0 : block.text.trim() !== '';

function Written({ passage: { title, text } }: { readonly passage: Passage }): ReactNode {
  const t = useT();
  return (
    <div>
      <h3 className="block-text-title">{t(title)}</h3>
      <p className="block-text">{text}</p>
    </div>
  );
}

function Block({ block }: { readonly block: Listing | Passage }): ReactNode {
  return (
    <div className="panel">
      {'lines' in block ? <ListingTable listing={block} /> : <Written passage={block} />}
    </div>
  );
}

const shown = (blocks: readonly (Listing | Passage)[]): ReactNode =>
  blocks.filter(hasContent).map((block, index) => <Block key={index} block={block} />);

type Props = {
  readonly of: Recruit;
  /** In place of the plain face. */
  readonly face?: ReactNode;
  /** Beside the name. */
  readonly badges?: ReactNode;
  /** How the character is just now, if they are at the table. */
  readonly status?: ReactNode;
};

/** A sheet to read. Nothing on it changes the sheet. */
export function SheetView({ of, face, badges, status }: Props): ReactNode {
  const joined = useJoined();
  const book = useTable();
  const { tagline, attributes, derived, columns, belongings = [] } = useSheetKit().layout(book, of.sheet);
  const [left, right] = columns;
  const ownNotes: Passage = { title: 'sheet.players-notes', text: of.ownNotes ?? '', spare: 0 };
  const notes: Passage = { title: 'cast.notes', text: of.notes ?? '', spare: 0 };
  const look = useFaceOf()(of);
  const goods = (
    <BelongingsBlock of={of}>
      {belongings.filter(hasContent).map((passage, index) => (
        <Written key={index} passage={passage} />
      ))}
    </BelongingsBlock>
  );
  return (
    <div className="sheet" data-colour={look.colour}>
      <div className="panel sheet-head">
        <div className="sheet-name">
          {face ?? <Emblem of={look} size={68} />}
          <div className="grow">
            <h2>{of.name}</h2>
            <p className="row muted">
              {joined(tagline)} <SuggestedMark of={of} /> {badges}
              <LeaderBadge of={of} />
            </p>
          </div>
        </div>
        <Figures figures={attributes} rank="attributes" />
        <Figures figures={derived} rank="derived" />
      </div>
      <div className="sheet-columns">
        {status && (
          <div className="stack">
            {status}
            {goods}
          </div>
        )}
        <div className="stack sheet-main">{shown(left)}</div>
        <div className="stack">
          {shown([...powersListing(book, of), ...right])}
          {!status && goods}
          {shown([ownNotes, notes])}
        </div>
      </div>
    </div>
  );
}
