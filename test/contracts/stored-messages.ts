type Scope = { messages: Record<string, string[]>; rules: string[] };

/**
 * What each release may have written into a journal or a waiting action: message keys, each with the values that
 * come with it, and rule ids. A release adds a file of what is new in it, and no file is ever changed.
 */
const FILES = import.meta.glob<Record<string, Scope | undefined>>('./stored-messages/*.json', {
  eager: true,
  import: 'default',
});

export const RELEASES = Object.keys(FILES).map((path) =>
  path.slice('./stored-messages/'.length, -'.json'.length),
);

export function storedBy(releases: readonly string[], game: string) {
  const scopes = releases.flatMap((release) => {
    const file = FILES[`./stored-messages/${release}.json`]!;
    return [file['shared'], file[game]].filter((scope) => scope !== undefined);
  });
  return {
    messages: scopes.flatMap(({ messages }) => Object.entries(messages)),
    rules: scopes.flatMap(({ rules }) => rules),
  };
}
