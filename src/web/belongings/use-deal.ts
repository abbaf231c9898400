import type { Command } from '../../engine/perform.ts';
import { useTable } from '../app/table-context.ts';

/** Gives a command from a dialog, which closes if the table takes it. */
export function useDeal(onDone: () => void): (command: Command) => void {
  const { act } = useTable();
  return (command) => void act(command).then((isDone) => isDone && onDone());
}
