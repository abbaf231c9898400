import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Command } from '../../../engine/perform.ts';
import { randomId } from '../../../engine/random.ts';
import { same } from '../../../engine/same.ts';
import { MESSAGE_BYTES } from '../../../table/protocol.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { type Draft, useDraft } from '../../drafts/use-draft.ts';
import { toast } from '../../ui/toast.tsx';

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

export type Writing<T> = Pen<T> &
  Pick<Draft<T>, 'value' | 'unsaved' | 'clashes' | 'discard'> & {
    /** Whether the table didn't take it, so that it is only in this browser. */
    readonly refused: boolean;
    save(this: void): void;
  };

type Changes<T> = { [Part in keyof T]?: Part extends 'name' ? T[Part] : T[Part] | null };

type Sending<T> = { next?: (before: T) => Promise<void> };

function changesFrom<T extends object>(saved: T, value: T): Changes<T> {
  const parts = Object.keys({ ...saved, ...value }) as (keyof T)[];
  const changed = parts.filter((part) => !same(saved[part], value[part]));
  return Object.fromEntries(changed.map((part) => [part, value[part] ?? null])) as Changes<T>;
}

/**
 * A draft that saves itself, and sends only the parts that changed. What didn't get through, because of a reload or a
 * lost connection, is sent when the page is next shown.
 */
export function useWriting<T extends object>(
  form: string,
  saved: T,
  commandFor: (changes: Changes<T>) => Command,
): Writing<T> {
  const act = useSizedAct();
  const draft = useDraft(`adventure/${form}`, saved);
  const { value, unsaved, clashes, discard } = draft;
  const [failed, setFailed] = useState(false);
  /** It is a new one each time that a save is asked for. */
  const [due, setDue] = useState<{ readonly inMs: number } | undefined>({ inMs: 0 });
  const lastTap = useRef(-SETTLE_MS);
  const sending = useRef<Sending<T>>(undefined);

  /** One at a time. What is asked for meanwhile goes next, also if the page has been left. */
  async function save(before = saved): Promise<void> {
    if (sending.current) sending.current.next = save;
    if (sending.current || same(before, value)) return;
    const own: Sending<T> = (sending.current = {});
    const isTaken = await draft
      .save(() => act(commandFor(changesFrom(before, value))))
      .finally(() => (sending.current = undefined));
    setFailed(!isTaken);
    if (isTaken) await own.next?.(value);
  }

  // What goes next must hold all that has been typed by then, since saving lets the draft go.
  useEffect(() => {
    if (sending.current?.next) sending.current.next = save;
  });

  const saveNow = useEffectEvent(() => void save());
  useEffect(() => {
    const timer = due && setTimeout(() => saveNow(), due.inMs);
    return () => clearTimeout(timer);
  }, [due]);
  useEffect(() => {
    // A window that comes into view shares the draft, and would only send it a second time.
    const onTurn = (): void => (document.hidden ? saveNow() : undefined);
    document.addEventListener('visibilitychange', onTurn);
    return () => {
      document.removeEventListener('visibilitychange', onTurn);
      saveNow();
    };
  }, []);

  return {
    value,
    unsaved,
    clashes,
    discard,
    refused: failed && unsaved,
    save: () => void save(),
    type(changes) {
      draft.change(changes);
      setDue(undefined);
    },
    set(changes) {
      draft.change(changes);
      const now = performance.now();
      setDue({ inMs: now - lastTap.current < SETTLE_MS ? SETTLE_MS : 0 });
      lastTap.current = now;
    },
  };
}
