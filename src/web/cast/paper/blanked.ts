import type { Figure, Layout, Listing, Passage } from '../sheet/layout.ts';

const BLANK_TRACK = 22;

const emptyFigure = ({ field }: Figure): Figure => ({ field, value: undefined });

function emptyBlock(block: Listing | Passage): Listing | Passage {
  if (!('lines' in block)) return { ...block, text: '' };
  const { preprinted, lines } = block;
  const kept = preprinted ? lines.map(({ cells }) => ({ cells: cells.slice(0, preprinted) })) : [];
  return { ...block, lines: kept, footnote: undefined };
}

/** The same page with nobody on it. */
export function blanked({
  taglinePrompt,
  attributes,
  derived,
  track,
  belongings,
  columns: [left, right],
}: Layout): Layout {
  return {
    tagline: [],
    taglinePrompt,
    gear: [],
    attributes: attributes.map(emptyFigure),
    derived: derived.map(emptyFigure),
    track: track && { ...track, boxes: BLANK_TRACK, marks: [] },
    belongings: belongings?.map((passage) => ({ ...passage, text: '' })),
    columns: [left.map(emptyBlock), right.map(emptyBlock)],
  };
}
