import { useLocation } from 'wouter';
import type { Command } from '../../engine/perform.ts';
import type { Text } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { toast } from '../ui/toast.tsx';

/** Gives a command. If the table takes it, says so, and goes on to another page if one is named. */
export function useCommand(): (command: Command, done: Text, next?: string) => Promise<boolean> {
  const t = useT();
  const { act } = useTable();
  const [, navigate] = useLocation();
  return async (command, done, next) => {
    if (!(await act(command))) return false;
    toast(t(done));
    if (next) navigate(next, { replace: true });
    return true;
  };
}
