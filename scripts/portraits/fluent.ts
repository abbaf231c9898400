import { createRequire } from 'node:module';
import { type Drawing, placed } from './pen.ts';

const { icons } = createRequire(import.meta.url)('@iconify-json/fluent-emoji-flat/icons.json') as {
  icons: Record<string, { body: string } | undefined>;
};

/** The set's blond is too pale to show on our grounds. */
const ALWAYS: Readonly<Record<string, string>> = { '#fff9ba': '#e2a93f' };

/** One of Microsoft's Fluent Emoji, on a square of 32. `colours` are swapped, each for its value. */
export function fluent(name: string, colours: Readonly<Record<string, string>> = {}): Drawing {
  const body = icons[name]?.body;
  if (body === undefined) throw new Error(`Fluent Emoji has no "${name}"`);
  const absent = Object.keys(colours).find((colour) => !body.toLowerCase().includes(`"${colour}"`));
  if (absent) throw new Error(`Fluent Emoji's "${name}" has no ${absent}`);
  return body.replaceAll(
    /#[\da-f]{3,6}(?=")/gi,
    (colour) => colours[colour.toLowerCase()] ?? ALWAYS[colour] ?? colour,
  );
}

/** All of it, inside the circle. */
export const small = (...layers: Drawing[]): Drawing => placed(0.76, 0, 0, ...layers);

/** Someone who is drawn down to the waist, brought near enough for the face to read when it is small. */
export const bust = (name: string): Drawing => placed(1.28, 0, 4.6, fluent(name));
