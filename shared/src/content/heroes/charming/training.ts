import type { Feat, Grant, HeroClass } from '../../../engine/careers.ts';
import { bonus } from '../../../engine/modifiers.ts';
import type { Skill } from '../../../model/index.ts';
import {
  advancedTraining,
  archetypeTraining,
  classTraining,
  type Details,
  equipment,
  expertise,
  skills,
} from '../define.ts';
import { charm, charmingHero, improvedInfluence, influence, notMyStyle, tricks } from './archetype.ts';
import { duelist, enGarde, fancyFootwork, wieldsFinesse } from './duelist.ts';
import { banter, flinch, icon } from './icon.ts';
import { command, encouragingBanter, leader, rousingSpeech } from './leader.ts';
import { copycat, demoralize, improvedDemoralize, manipulator } from './manipulator.ts';

const moreInfluence = (count: number): Pick<Details, 'moreUses'> => ({
  moreUses: ({ of }) => of === influence.id && bonus(count),
});

const tricksOf = ({ name, repertoire }: HeroClass, count: number): Grant => ({
  is: 'feature',
  label: `${name} tricks`,
  count,
  from: repertoire?.from.map(({ id }) => id) ?? [],
});

type Extras = Details & Pick<Feat, 'unconfirmed'>;

const basic = (heroClass: HeroClass, summary: string, { grants = [], includes = [], ...extras }: Extras): Feat =>
  classTraining(heroClass, `One more influence die, and two of its tricks. ${summary}`, {
    ...extras,
    ...moreInfluence(1),
    grants: [...grants, tricksOf(heroClass, 2)],
    includes: [influence, tricks, ...includes],
  });

const advanced = (heroClass: HeroClass, summary: string, { includes = [], ...extras }: Extras): Feat =>
  advancedTraining(heroClass, `One more influence die, all at least d8s, and one more trick. ${summary}`, {
    ...extras,
    ...moreInfluence(1),
    grants: [tricksOf(heroClass, 1)],
    includes: [influence, improvedInfluence, ...includes],
  });

const SOCIAL_SKILLS: Skill[] = ['deception', 'intimidation', 'performance', 'persuasion'];

export const charmingFeats: Feat[] = [
  archetypeTraining(charmingHero, 'Two social skills and an expertise. Two influence dice, and Charm.', {
    ...moreInfluence(2),
    grants: [skills(2, ...SOCIAL_SKILLS), expertise(1, ...SOCIAL_SKILLS)],
    includes: [influence, charm],
  }),
  basic(duelist, 'Basic and Historical Equipment, and +1 Defense with a finesse weapon.', {
    unconfirmed: true,
    grants: [equipment('basic', 'historical')],
    defense: ({ self }) => wieldsFinesse(self) && bonus(1),
  }),
  advanced(duelist, 'En Garde and Fancy Footwork.', { unconfirmed: true, includes: [enGarde, fancyFootwork] }),
  basic(icon, 'Basic and Advanced Equipment, and Banter.', {
    grants: [equipment('basic', 'advanced')],
    includes: [banter],
  }),
  advanced(icon, 'Not My Style and Flinch.', { includes: [notMyStyle, flinch] }),
  basic(leader, 'Basic and Advanced Equipment, and Command.', {
    unconfirmed: true,
    grants: [equipment('basic', 'advanced')],
    includes: [command],
  }),
  advanced(leader, 'Encouraging Banter and Rousing Speech.', {
    unconfirmed: true,
    includes: [encouragingBanter, rousingSpeech],
  }),
  basic(manipulator, 'Demoralize.', { unconfirmed: true, includes: [demoralize] }),
  advanced(manipulator, 'Copycat and Improved Demoralize.', {
    unconfirmed: true,
    includes: [copycat, improvedDemoralize],
  }),
];
