/** The figures of a text, in order. Only digits count, so a figure that a test should see is never spelt out. */
export const figuresIn = (text: string): number[] =>
  [...text.matchAll(/(− ?)?(\d+)/g)].map(([, minus, digits]) => (minus ? -Number(digits) : Number(digits)));

/** By rule id: plays the rule's example, asserts what it says in words, and returns its figures in the text's order. */
export type Examples = Record<string, () => (number | undefined)[]>;
