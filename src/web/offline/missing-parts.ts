// A browser remembers a script that it failed to fetch, and only a reload makes it try again.
import type { Language } from '../../engine/text.ts';
import { language } from '../app/preferences.ts';
import { isOutOfReach } from '../live/api.ts';
import { toast } from '../ui/toast.tsx';

/** Not in the catalogues, since the part that is missing may be one of them. */
const TEXTS: Readonly<Record<Language, string>> = {
  en: 'A part of the app could not be fetched. Check the connection, and reload the page.',
  sv: 'En del av appen gick inte att hämta. Kontrollera anslutningen och ladda om sidan.',
  fi: 'Osaa sovelluksesta ei saatu haettua. Tarkista yhteys ja lataa sivu uudelleen.',
};

const LOOK_EVERY_MS = 3000;

/** If the part is still missing after a reload, there is this long to export or to go elsewhere. */
const YOUNGEST_RELOADED_MS = 20_000;

const failures = new Set<unknown>();

export const missingPartText = (): string => TEXTS[language.get()];

export const isMissingPart = (error: unknown): boolean => failures.has(error);

/** Hears of every `import()` that fails, whoever asked for it. */
export function watchForMissingParts(): void {
  addEventListener('vite:preloadError', ({ payload }) => {
    failures.add(payload);
    toast(missingPartText(), 'bad');
  });
}

/** For a screen that is lost already: nobody stands by a TV to reload it. Gives a function that calls it off. */
export function reloadWhenInReach(): () => void {
  let isWanted = true;
  const look = async (): Promise<void> => {
    if (performance.now() >= YOUNGEST_RELOADED_MS && !(await isOutOfReach()) && isWanted) location.reload();
  };
  const timer = setInterval(() => void look(), LOOK_EVERY_MS);
  return () => {
    isWanted = false;
    clearInterval(timer);
  };
}
