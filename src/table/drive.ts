import type { Table } from './table.ts';

type Reports = { played?(this: void): void; failed(this: void, error: unknown): void };

/** Plays each step of a table's runs when its pause is over, until the function that it returns is called. */
export function drive(table: Table, { played, failed }: Reports): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (): void => {
    clearTimeout(timer);
    const step = table.nextStep();
    if (step) timer = setTimeout(() => void step.play().then(played, failed), step.pause);
  };
  const unsubscribe = table.subscribe(wait);
  wait();
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}
