import { content } from './content.ts';

/** "prone", or with its level "exhaustion-2". */
export function effectOf(condition) {
  const [, feature, level] = /^(.*?)(?:-(\d))?$/.exec(condition);
  if (!content.features.has(feature)) throw new Error(`unknown condition ${condition}`);
  return level ? { feature, level: Number(level) } : { feature };
}
