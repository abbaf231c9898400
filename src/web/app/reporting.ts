import { Refusal } from '../../engine/refusal.ts';
import { toast } from '../ui/toast.tsx';
import type { Translate } from './language.tsx';
import { acting } from './tap-guard.ts';

/** Runs what a tap started, and tells the user if it goes wrong. */
export function reporting(t: Translate, work: () => Promise<unknown>): void {
  acting(work()).catch((error: unknown) => {
    if (!(error instanceof Refusal)) console.error(error);
    toast(t(error instanceof Refusal ? error.refused.reason : 'app.failed'), 'bad');
  });
}
