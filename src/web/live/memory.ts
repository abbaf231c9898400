type Name = 'gm' | 'name' | `server.${string}` | `seat.${string}`;

/** Some browsers refuse storage altogether. What they are told then lasts as long as the page. */
const unstored = new Map<Name, string>();

export function recall(name: Name): string | undefined {
  try {
    return unstored.get(name) ?? localStorage.getItem(`rollunder.live.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: Name, value: string): void {
  try {
    localStorage.setItem(`rollunder.live.${name}`, value);
  } catch {
    unstored.set(name, value);
  }
}
