import type { GameEvent } from '../engine/event.ts';
import type { Text, Values } from '../engine/text.ts';
import { STAND_IN_MARK, type StandIns } from './stand-ins.ts';
import { sumLine } from './sums.ts';
import type { Names, Translator } from './translator.ts';

export const eventValues = ({ values, who, target }: GameEvent): Values => ({
  ...(who && { who: { who } }),
  ...(target && { target: { who: target } }),
  ...values,
});

export const eventText = (event: GameEvent): Text => ({ key: event.key, values: eventValues(event) });

/** Each game words the messages `harm.taken` and `harm.healed` in its own unit. */
export const harmLine = (t: Translator, harm: number): string =>
  t.message(harm < 0 ? 'harm.healed' : 'harm.taken', { count: Math.abs(harm) });

/** An event as plain text: its sentence, then a line for each number that it explains. */
export function eventLines(
  t: Translator,
  event: GameEvent,
  names?: Names,
  standIns: StandIns = 'named',
): [string, ...string[]] {
  const sentence = [
    t.text(eventText(event), names) + (event.standIn && standIns === 'marked' ? STAND_IN_MARK : ''),
    event.roll && `[${event.roll.faces.join(', ')}]`,
    event.harm !== undefined && `(${harmLine(t, event.harm)})`,
    event.standIn && standIns === 'named' && `(${t.text('source.stand-in')})`,
  ];
  return [
    sentence.filter(Boolean).join(' '),
    ...(event.sums ?? []).map((sum) => sumLine(t, sum, names, standIns)),
  ];
}
