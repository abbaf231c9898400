import { type Observable, observable } from '../app/observable.ts';

/** About one fight. */
const ACTIONS_BETWEEN_REMINDERS = 40;

type Exports = {
  /** When the campaign was last exported, as an ISO date and time. */
  readonly at?: string;
  /** How many actions it had then, or when the reminder was last put off. */
  readonly actions?: number;
};

const keyOf = (campaign: string): string => `rollunder.v1.exported.${campaign}`;

const known = new Map<string, Observable<Exports>>();

function stored(campaign: string): Exports {
  try {
    return (JSON.parse(localStorage.getItem(keyOf(campaign)) ?? '{}') as Exports | null) ?? {};
  } catch {
    return {};
  }
}

export function exportsOf(campaign: string): Observable<Exports> {
  const exports = known.get(campaign) ?? observable(stored(campaign));
  known.set(campaign, exports);
  return exports;
}

function keep(campaign: string, exports: Exports | undefined): void {
  exportsOf(campaign).set(exports ?? {});
  try {
    if (exports) localStorage.setItem(keyOf(campaign), JSON.stringify(exports));
    else localStorage.removeItem(keyOf(campaign));
  } catch {
    // Where storage is blocked, it holds for this visit.
  }
}

export const noteExport = (campaign: string, actions: number): void =>
  keep(campaign, { at: new Date().toISOString(), actions });

export const postponeReminder = (campaign: string, actions: number): void =>
  keep(campaign, { ...exportsOf(campaign).get(), actions });

export const forgetExports = (campaign: string): void => keep(campaign, undefined);

export const isReminderDue = (exports: Exports, actions: number): boolean =>
  actions - (exports.actions ?? 0) >= ACTIONS_BETWEEN_REMINDERS;
