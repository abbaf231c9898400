import { useSyncExternalStore } from 'react';
import { LANGUAGES } from '../../engine/text.ts';
import { pickLanguage } from '../../text/translator.ts';
import { type Observable, observable } from './observable.ts';

export const SCHEMES = ['auto', 'light', 'dark'] as const;
export const SUMS = ['on-tap', 'always'] as const;

/** A choice that this browser remembers. Where storage is blocked, it lasts for the visit. */
function preference<T extends string>(name: string, choices: readonly T[], fallback: T): Observable<T> {
  const key = `rollunder.v1.${name}`;
  const value = observable(fallback);
  try {
    value.set(choices.find((choice) => choice === localStorage.getItem(key)) ?? fallback);
  } catch {
    return value;
  }
  value.subscribe(() => {
    try {
      localStorage.setItem(key, value.get());
    } catch {
      // Full storage must not stop the change itself.
    }
  });
  return value;
}

export const language = preference('language', LANGUAGES, pickLanguage(navigator.languages));
export const scheme = preference('scheme', SCHEMES, 'auto');
export const outlook = preference('outlook', ['shown', 'away'], 'shown');
export const sound = preference('sound', ['off', 'on'], 'off');
export const sums = preference('sums', SUMS, 'on-tap');

export const usePreference = <T>({ subscribe, get }: Observable<T>): T =>
  useSyncExternalStore(subscribe, get);
