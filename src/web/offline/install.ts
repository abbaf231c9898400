import { observable } from '../app/observable.ts';

/** Opens the browser's own question about installing the app, where and while it offers one. */
export const installOffer = observable<(() => void) | undefined>(undefined);

// The browser makes its offer once, soon after the page loads.
addEventListener('beforeinstallprompt', (event) => {
  installOffer.set(() => {
    installOffer.set(undefined);
    void (event as Event & { prompt(): Promise<unknown> }).prompt();
  });
});
