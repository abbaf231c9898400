import { type ReactNode, useEffect, useRef } from 'react';
import type { Character } from '../../../engine/state.ts';
import { keyFor } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { SuggestedMark } from '../../heroes/suggested-mark.tsx';
import { Emblem } from '../../ui/emblem.tsx';
import { Figures, ListingTable, useJoined } from '../sheet/blocks.tsx';
import type { Listing, Passage, Track } from '../sheet/layout.ts';
import { belongingsListing, conditionsListing, powersListing } from '../sheet/shared-listings.ts';
import { useSheetKit } from '../sheet/use-sheet-kit.ts';
import { blanked } from './blanked.ts';

const TYPE_SIZES_PT = [10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6];
const RUNNING_ON_PT = 9;
const LONGEST_TRACK = 72;

/** A full sheet gets smaller type. One that is too full even for that runs on to more pages. */
function shrinkToFit(page: HTMLElement): void {
  page.toggleAttribute('data-runs-on', false);
  for (const size of TYPE_SIZES_PT) {
    page.style.fontSize = `${size}pt`;
    if (page.scrollHeight <= page.clientHeight) return;
  }
  page.style.fontSize = `${RUNNING_ON_PT}pt`;
  page.toggleAttribute('data-runs-on', true);
}

function TrackBoxes({ track: { title, boxes, ticked = 0, marks } }: { readonly track: Track }): ReactNode {
  const t = useT();
  return (
    <div>
      <h3 className="block-text-title">{t(title)}</h3>
      <ol className="track">
        {Array.from({ length: Math.min(boxes, LONGEST_TRACK) }, (_, index) => {
          const mark = marks.findLast(({ at }) => at === index + 1);
          return (
            <li key={index} data-marked={mark !== undefined} data-ticked={index < ticked}>
              {index + 1}
              {mark && <b>{t(mark.label)}</b>}
            </li>
          );
        })}
      </ol>
      {boxes > LONGEST_TRACK && <p className="footnote">{t('cast.track-goes-on', { boxes })}</p>}
    </div>
  );
}

function PaperBlock({ block }: { readonly block: Listing | Passage }): ReactNode {
  const t = useT();
  if ('lines' in block) {
    const spare = Array.from({ length: block.spare }, () => ({ cells: [] }));
    return (
      <div>
        <ListingTable listing={{ ...block, lines: [...block.lines, ...spare] }} />
      </div>
    );
  }
  const { title, text, spare } = block;
  return (
    <div className="paper-passage">
      <h3 className="block-text-title">{t(title)}</h3>
      {text && <p className="block-text">{text}</p>}
      <div className="ruled" style={{ minHeight: `${(text ? 1 : spare) * 1.8}em` }} />
    </div>
  );
}

/** Conditions have a listing of their own, and the secret ones stay off the page. */
const unaffected = (character: Character): Character => ({
  ...character,
  status: { ...character.status, conditions: undefined, secretConditions: undefined },
});

/** An A4 page. It is for a player's hands, so the GM's notes stay off it. */
export function PaperSheet({ character }: { readonly character: Character | undefined }): ReactNode {
  const t = useT();
  const joined = useJoined();
  const table = useTable();
  const { layout, blank } = useSheetKit();
  const page = useRef<HTMLElement>(null);
  useEffect(() => {
    const fit = (): void => {
      if (page.current) shrinkToFit(page.current);
    };
    fit();
    void document.fonts.ready.then(fit);
  });
  const {
    tagline,
    taglinePrompt,
    attributes,
    derived,
    track,
    columns,
    belongings = [],
  } = character ? layout(table, character.sheet, character.status) : blanked(layout(table, blank));
  const card =
    character &&
    table.state.cast.includes(character) &&
    table.game.display.card(table.state, unaffected(character));
  const now = card ? joined([card.gauge.label, ...card.conditions.map(({ label }) => label)]) : '';
  const text = [now, character?.ownNotes].filter(Boolean).join('\n');
  const notes: Passage = { title: 'cast.paper-notes', text, spare: 3 };
  const listings = character
    ? [...powersListing(table, character), ...conditionsListing(table, character)]
    : [];
  // Those who keep their things as text have spare lines under that.
  const counted = belongingsListing(table, character);
  const goods = [belongings.some((each) => each.text) ? { ...counted, spare: 0 } : counted, ...belongings];
  return (
    <article className="paper" data-colour={character?.colour ?? 'grey'} ref={page}>
      <div className="paper-head">
        {character ? <Emblem of={character} size={64} /> : <span className="emblem paper-portrait" />}
        <div className="grow">
          <h2 className={character ? undefined : 'paper-prompt'}>{character?.name ?? t('cast.name')}</h2>
          <p className="muted">
            {joined(tagline)} {character && <SuggestedMark of={character} />}
          </p>
        </div>
        {!character && taglinePrompt && <p className="paper-prompt">{t(taglinePrompt)}</p>}
        <p className="paper-game">
          <b className="display">{t(keyFor('game', table.game.id))}</b>
          {table.state.name}
        </p>
      </div>
      <Figures figures={attributes} rank="attributes" />
      <Figures figures={derived} rank="derived" />
      {track && <TrackBoxes track={track} />}
      <div className="paper-columns">
        {[
          [...columns[0], ...listings, notes],
          [...columns[1], ...goods],
        ].map((blocks, column) => (
          <div key={column}>
            {blocks.map((block, index) => (
              <PaperBlock key={index} block={block} />
            ))}
          </div>
        ))}
      </div>
    </article>
  );
}
