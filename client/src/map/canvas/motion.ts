export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Calls `step` each frame with the share of the time that has passed, ending on 1. Returns a way to stop early. */
export function animate(milliseconds: number, step: (share: number) => void): () => void {
  const start = performance.now();
  const tick = (): void => {
    const share = Math.min((performance.now() - start) / milliseconds, 1);
    if (share < 1) frame = requestAnimationFrame(tick);
    step(share);
  };
  let frame = requestAnimationFrame(tick);
  return () => cancelAnimationFrame(frame);
}

const GLIDE_MILLISECONDS = 240;

/** A short move that slows as it arrives, or a jump for those who asked for less motion. */
export function glide(step: (share: number) => void): () => void {
  if (!prefersStillness()) return animate(GLIDE_MILLISECONDS, (share) => step(1 - (1 - share) ** 3));
  step(1);
  return () => undefined;
}
