import type { Feat, Grant, HeroClass, Talent } from '../../engine/careers.ts';
import type { Behaviour } from '../../engine/features/feature.ts';
import { defineFeature } from '../../engine/features/hooks.ts';
import { ABILITY_NAMES, type EquipmentCategory, idOf, type Skill } from '../../model/index.ts';

export type Details = Behaviour & Partial<Pick<Talent, 'id' | 'automated' | 'optional' | 'grants'>>;

type Maker = (name: string, summary: string, details?: Details) => Talent;

export const talent: Maker = defineFeature('talent');

/** Something that lasts a while, or a part of a talent that needs a button or a question of its own. */
export const effect = defineFeature('effect');

export const feat = (
  rank: Feat['rank'],
  name: string,
  summary: string,
  { requires, unconfirmed, ...details }: Details & Pick<Feat, 'requires' | 'unconfirmed'> = {},
): Feat => ({ ...defineFeature('feat')(name, summary, details), rank, requires, unconfirmed });

export const heroClass = (
  name: string,
  summary: string,
  page: Omit<HeroClass, 'id' | 'name' | 'summary'>,
): HeroClass => ({
  id: idOf(name),
  name,
  summary,
  ...page,
});

export const skills = (count: number, ...from: Skill[]): Grant => ({ is: 'skill', count, from });
export const expertise = (count: number, ...from: Skill[]): Grant => ({ is: 'expertise', count, from });
export const equipment = (...from: EquipmentCategory[]): Grant => ({ is: 'equipment', count: from.length, from });

type Training = Details & Pick<Feat, 'unconfirmed'>;

const archetypeFeatId = ({ name }: HeroClass['archetype']): string => idOf(`${name} Training`);

/** The multiclass feat that opens an archetype. */
export const archetypeTraining = (archetype: HeroClass['archetype'], summary: string, details: Training): Feat =>
  feat('multiclass', `${archetype.name} Training`, summary, {
    ...details,
    requires: {
      text: `${ABILITY_NAMES[archetype.ability]} 13, and another archetype than ${archetype.name}`,
      isMet: ({ scores, heroClass: own }) => scores[archetype.ability] >= 13 && own.archetype !== archetype,
    },
  });

export const classTraining = ({ id, name, archetype }: HeroClass, summary: string, details: Training): Feat =>
  feat('multiclass', `${name} Training`, summary, {
    ...details,
    requires: {
      text: `Level 4, ${archetype.name} or its Training, and another class than ${name}`,
      isMet: ({ level, heroClass: own, feats }) =>
        level >= 4 && own.id !== id && (own.archetype === archetype || feats.includes(archetypeFeatId(archetype))),
    },
  });

export const advancedTraining = ({ name }: HeroClass, summary: string, details: Training): Feat =>
  feat('multiclass', `Advanced ${name} Training`, summary, {
    ...details,
    requires: {
      text: `Level 8 and ${name} Training`,
      isMet: ({ level, feats }) => level >= 8 && feats.includes(idOf(`${name} Training`)),
    },
  });
