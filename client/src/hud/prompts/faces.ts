/** Faces are typed apart, or for dice below a d10 run together, as "352". A d10 shows its ten as 0. */
export const facesIn = (typed: string, sides: number): number[] =>
  (typed.match(sides < 10 ? /\d/g : /\d+/g) ?? []).map((face) => (sides === 10 && face === '0' ? 10 : Number(face)));
