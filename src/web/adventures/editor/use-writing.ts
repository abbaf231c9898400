import { useRef } from 'react';
import type { Command } from '../../../engine/perform.ts';
import { randomId } from '../../../engine/random.ts';
import { MESSAGE_BYTES } from '../../../table/protocol.ts';
import { useT } from '../../app/language.tsx';
import { useTable, viewNow } from '../../app/table-context.ts';
import { type SelfSavingDraft, useSelfSavingDraft } from '../../drafts/use-self-saving.ts';
import { toast } from '../../ui/toast.tsx';
import type { Desk, Written } from './destinations.ts';

/** A tap is saved at once, so that undo finds it. Those that follow it closely, as on a stepper, are saved together. */
const SETTLE_MS = 400;

/** For what a request adds to its command. */
const ENVELOPE_BYTES = 1000;

export const newId = (): string => randomId().slice(0, 10);

/** As `act`, but it says what to do about a command that a server wouldn't take. */
export function useSizedAct(): (command: Command) => Promise<boolean> {
  const t = useT();
  const { act } = useTable();
  return async (command) => {
    if (new Blob([JSON.stringify(command)]).size + ENVELOPE_BYTES <= MESSAGE_BYTES.gm) return act(command);
    toast(t('writer.too-large', { limit: MESSAGE_BYTES.gm / 2 ** 20 }), 'bad');
    return false;
  };
}

/** How a part of a page changes what is being written. The changes must leave it fit to save. */
export type Pen<T> = {
  /** For typing, which is saved when the field is left. */
  type(this: void, changes: Partial<T>): void;
  /** For a tap, which is saved by itself. */
  set(this: void, changes: Partial<T>): void;
};

export type Writing<T> = Pen<T> & SelfSavingDraft<T>;

/** Its pen goes on working when the page has been left, as it must for a picture that was still on its way. */
export function useWriting<T extends object>(saved: T, destination: (desk: Desk) => Written<T>): Writing<T> {
  const table = useTable();
  const to = destination({ now: () => viewNow(table).state, act: useSizedAct() });
  const draft = useSelfSavingDraft(to.form, saved, to);
  const lastTap = useRef(-SETTLE_MS);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  return {
    ...draft,
    type(changes) {
      clearTimeout(timer.current);
      draft.change(changes);
    },
    set(changes) {
      clearTimeout(timer.current);
      draft.change(changes);
      const now = performance.now();
      timer.current = setTimeout(draft.save, now - lastTap.current < SETTLE_MS ? SETTLE_MS : 0);
      lastTap.current = now;
    },
  };
}
