import type { Bearer } from '../../engine/features/feature.ts';

/** One of a feature's own numbers: the book's, unless the hero's sheet has another. */
export function figureOf({ self: { sheet }, feature }: Pick<Bearer, 'self' | 'feature'>, name: string): number {
  const figure = feature.figures?.[name];
  if (!figure) throw new Error(`${feature.name} has no figure called ${name}`);
  const edited = sheet.is === 'hero' ? sheet.figures?.[feature.id]?.[name] : undefined;
  return Math.min(figure.max, Math.max(figure.min, edited ?? figure.value));
}

/** A summary gives the book's figures, so those that were edited follow it. */
export function summaryFor(bearer: Pick<Bearer, 'self' | 'feature'>): string {
  const { summary, figures = {} } = bearer.feature;
  const edits = Object.entries(figures)
    .filter(([name, { value }]) => figureOf(bearer, name) !== value)
    .map(([name, { label }]) => `${label}: ${figureOf(bearer, name)}`);
  return edits.length > 0 ? `${summary} Edited. ${edits.join('; ')}.` : summary;
}
