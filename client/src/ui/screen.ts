/** Too narrow for a card beside the map, or a menu beside a menu. The style sheets use the same width. */
export const isPhone = (): boolean => matchMedia('(width < 600px)').matches;

/** Too narrow for the log beside the action bar. */
export const NARROW = '(width < 800px)';

export const isNarrow = (): boolean => matchMedia(NARROW).matches;
