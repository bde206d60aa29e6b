import { useEffect, useEffectEvent } from 'react';

/** Listens for as long as the component is mounted. With `capture`, it hears before the page's controls do. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
  { capture = false } = {},
): void {
  const hear = useEffectEvent(listener);
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener(type, (event) => hear(event), { capture, signal: listening.signal });
    return () => listening.abort();
  }, [type, capture]);
}
