import type { Site } from '../model/index.ts';
import { steady } from './scene.ts';

/** How long a hazard will last, and which creatures outside the party it has touched, are for the GM. */
export function siteForPlayers(site: Site | undefined, isKnown: (creature: string) => boolean): Site | undefined {
  if (!site?.storm) return site;
  const { hours: _, clear: __, ...storm } = site.storm;
  const exposures = Object.fromEntries(Object.entries(storm.exposures).filter(([id]) => isKnown(id)));
  const factors = storm.factors.filter((factor) => factor !== 'attractive');
  return steady(site, { ...site, storm: { ...storm, factors, exposures, felt: [] } });
}
