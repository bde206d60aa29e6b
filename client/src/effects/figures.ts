import type { Id, Point } from '@setpiece/shared';
import { useEffect } from 'react';
import { create } from 'zustand';

/** With no map: the middle of each creature's face, in pixels. One that has just gone keeps its last place. */
const useFigures = create<Partial<Record<Id, Point>>>(() => ({}));

export function findFigures(): void {
  for (const piece of document.querySelectorAll<HTMLElement>('.table [data-creature]')) {
    const { creature = '' } = piece.dataset;
    const { x, y, width, height } = (piece.firstElementChild ?? piece).getBoundingClientRect();
    const at: Point = [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (String(at) !== String(useFigures.getState()[creature])) useFigures.setState({ [creature]: at });
  }
}

/** Cards and figures move under an effect, as a preview closes or a point is won. */
export function useFollowedFigures(): Partial<Record<Id, Point>> {
  useEffect(() => {
    let frame = requestAnimationFrame(function follow(): void {
      findFigures();
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return useFigures();
}
