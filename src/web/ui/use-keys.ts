import { useEffectEvent, useLayoutEffect } from 'react';

/** Hears the keys pressed anywhere on the page. A plain effect runs after the first paint, and would miss a quick one. */
export function useKeys(listener: (event: KeyboardEvent) => void): void {
  const onKey = useEffectEvent(listener);
  useLayoutEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
