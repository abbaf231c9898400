import type { GameEvent } from './event.ts';
import type { Host } from './host.ts';
import type { Character } from './state.ts';
import { counted, nameOf } from './text.ts';

/** Logs a line that lists their `names`: once for those in view, and once for the GM about the hidden. */
export function tellOfCompany(
  company: readonly Pick<Character, 'id' | 'hidden'>[],
  line: GameEvent,
  io: Host,
): void {
  if (!io.record) return;
  for (const secret of [false, true]) {
    const names = company.filter(({ hidden }) => hidden === secret).map(nameOf);
    if (names.length > 0) io.record({ ...line, values: counted(names), secret });
  }
}
