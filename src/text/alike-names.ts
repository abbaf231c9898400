import { nameBeforeNumber, numberIn } from '../engine/names.ts';

const FEWEST_IN_A_RANGE = 3;

/** Neighbours of one name whose numbers count up. A name without a number stands alone. */
type Span = { readonly name: string; readonly numbers: number[] };

function spansOf(names: readonly string[]): Span[] {
  const spans: Span[] = [];
  for (const whole of names) {
    const [name, number] = [nameBeforeNumber(whole), Number(numberIn(whole))];
    const last = spans.at(-1);
    if (last?.name === name && last.numbers.at(-1) === number - 1) last.numbers.push(number);
    else spans.push({ name, numbers: number ? [number] : [] });
  }
  return spans;
}

/** The items of a list such as "Rat 1–4, 7, Tuva and Rat 5": the same order, with a name said once in a row. */
export const foldNames = (names: readonly string[]): string[] =>
  spansOf(names).flatMap(({ name, numbers }, at, spans) => {
    if (numbers.length === 0) return name;
    const figures =
      numbers.length >= FEWEST_IN_A_RANGE ? [`${numbers[0]}–${numbers.at(-1)}`] : numbers.map(String);
    const before = spans[at - 1];
    const isSaid = before?.name === name && before.numbers.length > 0;
    return isSaid ? figures : figures.with(0, `${name} ${figures[0]}`);
  });
