import { create } from 'zustand';

/** The heights, in pixels, of what shares the right-hand column: the log at its foot, and the side panels above. */
export const useRoom = create(() => ({ log: 0, side: 0 }));

const measuring =
  (part: 'log' | 'side') =>
  (element: HTMLElement | null): (() => void) | undefined => {
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      useRoom.setState({ [part]: element.offsetHeight });
      if (part === 'side') document.documentElement.style.setProperty('--side-height', `${element.offsetHeight}px`);
    });
    observer.observe(element);
    return () => observer.disconnect();
  };

export const measureLog = measuring('log');
export const measureSide = measuring('side');
