import type { Host } from './host.ts';
import type { Character } from './state.ts';
import { counted, nameOf } from './text.ts';

/** One line for those in view, and one for the GM about the hidden. */
export function tellJoined(joined: readonly Character[], io: Host): void {
  for (const secret of [false, true]) {
    const names = joined.filter(({ hidden }) => hidden === secret).map(nameOf);
    const values = counted(names);
    if (names.length > 0) io.record?.({ key: 'event.joined', values, secret });
  }
}
