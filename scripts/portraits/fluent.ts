import { createRequire } from 'node:module';

const { icons } = createRequire(import.meta.url)('@iconify-json/fluent-emoji-flat/icons.json') as {
  icons: Record<string, { body: string } | undefined>;
};

/** One of Microsoft's Fluent Emoji, on a square of 32. `colours` are swapped, each for its value. */
export function fluent(name: string, colours: Readonly<Record<string, string>> = {}): string {
  const body = icons[name]?.body;
  if (body === undefined) throw new Error(`Fluent Emoji has no "${name}"`);
  const absent = Object.keys(colours).find((colour) => !body.toLowerCase().includes(`"${colour}"`));
  if (absent) throw new Error(`Fluent Emoji's "${name}" has no ${absent}`);
  return body.replaceAll(/#[\da-f]{3,6}(?=")/gi, (colour) => colours[colour.toLowerCase()] ?? colour);
}
