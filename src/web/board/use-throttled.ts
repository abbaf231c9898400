import { useEffect, useRef, useState } from 'react';

/** A value that follows another at intervals. React's deferred values would wait for the changes to stop. */
export function useThrottled<T>(value: T, intervalMs: number): T {
  const [held, setHeld] = useState(value);
  const due = useRef(0);
  useEffect(() => {
    const timer = setTimeout(() => {
      due.current = performance.now() + intervalMs;
      setHeld(value);
    }, due.current - performance.now());
    return () => clearTimeout(timer);
  }, [value, intervalMs]);
  return held;
}
