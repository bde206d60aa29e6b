import type { Rolling } from '@setpiece/shared';

/** In squares. Both pictures repeat after this, so one slide of this length loops without a seam. */
export const PERIOD = 24;

const LOOKS: Record<Rolling['surface'], { ground: string; way: string; light: string; dark: string; scrub: string }> = {
  highway: { ground: '#4d3f2d', way: '#282b30', light: '#ffffff', dark: '#000000', scrub: '#39402a' },
  desert: { ground: '#59452c', way: '#685236', light: '#f0d7a4', dark: '#2b1c0c', scrub: '#43442a' },
  river: { ground: '#36412c', way: '#1c3a49', light: '#c9ecf7', dark: '#06141c', scrub: '#222f1e' },
};

/** Evenly but not regularly spread from 0 to 1, and the same on every screen. */
const spread = (index: number, salt: number): number => (index * Math.sqrt(salt) * 7.13) % 1;

const many = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index + 1)).join('');

/** Each mark is drawn again one period to the left, for the part of it that runs over the edge. */
const picture = (height: number, base: string, marks: string): string =>
  `url("data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${PERIOD} ${height}" preserveAspectRatio="none">${base}<g id="m">${marks}</g><use href="#m" x="-${PERIOD}"/></svg>`,
  )}")`;

const band = (y: number, height: number, colour: string, opacity = 1): string =>
  `<rect x="-1" y="${y}" width="${PERIOD + 2}" height="${height}" fill="${colour}" opacity="${opacity}"/>`;

const smear = (x: number, y: number, long: number, wide: number, colour: string, opacity: number): string =>
  `<ellipse cx="${x + long}" cy="${y}" rx="${long}" ry="${wide}" fill="${colour}" opacity="${opacity}"/>`;

/** Long and thin, as a camera would blur them. */
const streaks = (top: number, height: number, { light, dark }: { light: string; dark: string }): string =>
  many(Math.min(400, Math.round(height * 9)), (index) =>
    smear(
      spread(index, 2) * PERIOD,
      top + spread(index, 3) * height,
      0.4 + spread(index, 5) * 1.8,
      0.02 + spread(index, 7) * 0.06,
      index % 2 ? light : dark,
      index % 2 ? 0.06 : 0.2,
    ),
  );

/** What lies to either side, a period square. */
export function groundPicture(surface: Rolling['surface']): string {
  const look = LOOKS[surface];
  const scrub = many(70, (index) => {
    const [x, y, size] = [
      spread(index, 11) * PERIOD,
      0.6 + spread(index, 13) * (PERIOD - 1.2),
      0.14 + spread(index, 17) * 0.3,
    ];
    return (
      smear(x + 0.1, y + 0.1, size * 2, size, look.dark, 0.25) +
      smear(x, y, size * 2, size, index % 3 ? look.scrub : '#756a5a', 0.9)
    );
  });
  return picture(PERIOD, band(-1, PERIOD + 2, look.ground), streaks(0, PERIOD, look) + scrub);
}

const LANE = 4;

function markings(width: number): string {
  const lanes = Math.max(1, Math.round(width / LANE));
  const dashes = many(lanes - 1, (lane) =>
    many(
      PERIOD / 6,
      (dash) =>
        `<rect x="${dash * 6 - 6}" y="${1 + (lane * width) / lanes - 0.07}" width="2.6" height="0.14" fill="#d9d2b8" opacity="${0.3 + spread(dash + lane, 19) * 0.3}"/>`,
    ),
  );
  return band(1.25, 0.1, '#c9a544', 0.45) + band(width + 0.65, 0.1, '#c9a544', 0.45) + dashes;
}

/** The way itself, with a square of verge along each edge of the grid. */
export function wayPicture(surface: Rolling['surface'], rows: number): string {
  const [look, width] = [LOOKS[surface], Math.max(1, rows - 2)];
  const drifts = many(14, (index) =>
    smear(
      spread(index, 23) * PERIOD,
      index % 2 ? 1 : width + 1,
      0.8 + spread(index, 29) * 1.6,
      0.15 + spread(index, 31) * 0.35,
      look.ground,
      0.85,
    ),
  );
  return picture(
    rows,
    band(1, width, look.way) + (surface === 'highway' ? markings(width) : ''),
    streaks(1, width, look) + drifts,
  );
}
