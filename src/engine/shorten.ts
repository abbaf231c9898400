/** The start of a text, at most `limit` long as the schemas count, and never ending in half an emoji or letter. */
export function shortened(text: string, limit: number): string {
  if (text.length <= limit) return text;
  // Two more units hold the whole of the next code point, which decides whether a sign ends at the limit.
  const signs = new Intl.Segmenter().segment(text.slice(0, limit + 2));
  const end = signs.containing(limit)?.index ?? 0;
  // One sign can be longer than the limit, by its accents alone.
  return end > 0 ? text.slice(0, end) : text.slice(0, limit).replace(/\p{Cs}$/u, '');
}

/** As `shortened`, with an ellipsis after what has been cut. */
export const abridged = (text: string, limit: number): string =>
  text.length > limit ? `${shortened(text, limit).trimEnd()}…` : text;
