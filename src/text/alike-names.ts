import { nameBeforeNumber, numberIn } from '../engine/names.ts';

/** "Rat 1 and Rat 2" is as quickly read as anything shorter. */
const FEWEST = 3;

type Span = { readonly kind: string; readonly numbers: number[]; readonly names: string[] };

/** Neighbours of one kind whose numbers count up. A name without a number stands alone. */
function spansOf(names: readonly string[]): Span[] {
  const spans: Span[] = [];
  for (const name of names) {
    const [kind, number] = [nameBeforeNumber(name), Number(numberIn(name))];
    const last = spans.at(-1);
    if (last?.kind === kind && last.numbers.at(-1) === number - 1) {
      last.numbers.push(number);
      last.names.push(name);
    } else spans.push({ kind, numbers: [number], names: [name] });
  }
  return spans;
}

/** The items of a list such as "Rat 1–4, 7, Tuva and Rat 5": the same order, with a crowd's name said once in a row. */
export function foldNames(names: readonly string[]): string[] {
  const numbered = names.filter((name) => numberIn(name) !== undefined);
  const isOfCrowd = (name: string | undefined, kind: string): boolean =>
    name !== undefined &&
    numbered.includes(name) &&
    nameBeforeNumber(name) === kind &&
    numbered.filter((other) => nameBeforeNumber(other) === kind).length >= FEWEST;
  return spansOf(names).flatMap(({ kind, numbers, names: whole }, at, spans) => {
    if (!isOfCrowd(whole[0], kind)) return whole;
    const figures = numbers.length >= FEWEST ? [`${numbers[0]}–${numbers.at(-1)}`] : numbers.map(String);
    return isOfCrowd(spans[at - 1]?.names[0], kind) ? figures : figures.with(0, `${kind} ${figures[0]}`);
  });
}
