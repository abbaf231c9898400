import { observable } from '../app/observable.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Switches to the version that is waiting, while there is one. */
export const waitingUpdate = observable<(() => void) | undefined>(undefined);

const reload = (): void => location.reload();

function offer(worker: ServiceWorker): void {
  waitingUpdate.set(() => {
    // Another tab may have accepted it already. This one has carried on, so that nothing being typed was lost.
    if (worker.state !== 'installed') return reload();
    worker.addEventListener('statechange', () => worker.state === 'activated' && reload());
    worker.postMessage({ type: 'SKIP_WAITING' });
  });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  const watch = (worker: ServiceWorker | null): void => {
    // With no worker active, this is the first visit and not an update.
    if (!worker || !registration.active) return;
    const check = (): void => {
      if (worker.state === 'installed' || worker.state === 'activated') offer(worker);
    };
    worker.addEventListener('statechange', check);
    check();
  };
  watch(registration.waiting);
  watch(registration.installing);
  registration.addEventListener('updatefound', () => watch(registration.installing));
  setInterval(() => void registration.update().catch(() => {}), CHECK_EVERY_MS);
}

// Plain http on a LAN has no service workers, and a browser may refuse one. The app then just needs its host.
if (import.meta.env.PROD && 'serviceWorker' in navigator)
  addEventListener('load', () => void register().catch(() => {}));
