import type { Content, ReadyHero } from '../../engine/world.ts';
import { type HeroBuild, type Id, idOf } from '../../model/index.ts';
import { reviewBuild } from '../../rules/heroes/build.ts';

interface Ready extends Omit<HeroBuild, 'level' | 'method'>, Pick<ReadyHero, 'holding' | 'carrying'> {
  name: string;
  armor: Id;
}

/** Each carries a grenade, and something for close quarters. */
const READY: Ready[] = [
  {
    name: 'Mara Voss',
    concept: 'Detective with a steady hand',
    class: 'sleuth',
    background: 'misfit',
    profession: 'investigative-services',
    scores: { str: 10, dex: 14, con: 13, int: 11, wis: 14, cha: 11 },
    picks: {
      'native.language': ['English', 'Russian'],
      'background.misfit.score': ['wis'],
      'background.misfit.skill': ['perception'],
      'profession.investigative-services.score1': ['dex'],
      '1.investigative-expertise.expertise': ['security'],
      'sleuth.skill': ['stealth', 'streetwise', 'deception'],
      'sleuth.expertise': ['insight'],
      '2.feats': ['ability-score-training', 'ability-score-training'],
      '2.ability-score-training.score': ['dex'],
      '2.ability-score-training.again.score': ['con'],
      '3.sleuth-expertise.expertise': ['investigation'],
    },
    persona: { motivation: 'One case got away from her. No other will.', flaws: 'Reads other people’s mail.' },
    armor: 'light-ballistic-vest',
    holding: ['9mm-pistol'],
    carrying: ['knife', 'fragmentation-grenade', 'smoke-grenade'],
  },
  {
    name: 'Jun Okada',
    concept: 'Thief with a very large pistol',
    class: 'scoundrel',
    background: 'juvenile-delinquent',
    profession: 'crime',
    scores: { str: 10, dex: 15, con: 12, int: 13, wis: 11, cha: 12 },
    picks: {
      'native.language': ['English', 'Japanese'],
      'background.juvenile-delinquent.score': ['dex'],
      'background.juvenile-delinquent.skill': ['streetwise'],
      'profession.crime.score1': ['int', 'cha'],
      'profession.crime.skill': ['security', 'sleight-of-hand', 'stealth'],
      'scoundrel.skill': ['acrobatics', 'deception', 'intimidation'],
      'scoundrel.expertise': ['security'],
      '2.feats': ['investments', 'advanced-skill-training'],
      '2.advanced-skill-training.expertise': ['sleight-of-hand'],
    },
    persona: { motivation: 'Every lock is a dare.', flaws: 'Never leaves with only what the job called for.' },
    armor: 'leather-jacket',
    holding: ['hand-cannon'],
    carrying: ['dagger', 'fragmentation-grenade', 'flashbang-grenade'],
  },
  {
    name: 'Tobias Kerr',
    concept: 'Ex-soldier, first through the door',
    class: 'commando',
    background: 'military-tradition',
    profession: 'military',
    scores: { str: 14, dex: 13, con: 14, int: 9, wis: 12, cha: 11 },
    picks: {
      'native.language': ['English', 'Arabic'],
      'background.military-tradition.score': ['con'],
      'commando.skill': ['endurance', 'survival'],
      '2.feats': ['ability-score-training', 'ability-score-training'],
      '2.ability-score-training.score': ['str'],
      '2.ability-score-training.again.score': ['dex'],
    },
    persona: { motivation: 'Everyone who goes in with him comes out.', flaws: 'Mistakes a plan for a delay.' },
    armor: 'medium-ballistic-vest',
    holding: ['assault-carbine'],
    carrying: ['machete', 'fragmentation-grenade', 'fragmentation-grenade'],
  },
  {
    name: 'Ines Rocha',
    concept: 'Paramedic and getaway driver',
    class: 'scientist',
    background: 'military-tradition',
    profession: 'emergency-services',
    scores: { str: 10, dex: 14, con: 13, int: 14, wis: 11, cha: 11 },
    picks: {
      'native.language': ['Portuguese', 'English'],
      'background.military-tradition.score': ['con'],
      'profession.emergency-services.score1': ['int', 'wis'],
      'scientist.skill': ['mechanics', 'natural-sciences', 'computers'],
      'scientist.expertise': ['medicine', 'natural-sciences'],
      '1.repertoire': ['adrenaline-shot', 'i-have-the-cure'],
      '2.feats': ['ability-score-training', 'skill-training'],
      '2.ability-score-training.score': ['int'],
      '2.skill-training.skill': ['streetwise', 'persuasion'],
      '2.repertoire': ['knockout-gas', 'smokescreen'],
    },
    persona: { motivation: 'Nobody dies on her shift.', flaws: 'Takes a red light as advice.' },
    armor: 'light-ballistic-vest',
    holding: ['pump-shotgun'],
    carrying: ['taser', 'first-aid-kit', 'fragmentation-grenade'],
  },
];

/** Heroes to play at once. */
export const readyHeroes = (content: Content): ReadyHero[] =>
  READY.map(({ armor, holding, carrying, ...choices }) => ({
    id: idOf(choices.name),
    name: choices.name,
    sheet: { ...reviewBuild(content, { ...choices, level: 3, method: 'points' }).sheet, armor },
    holding,
    carrying,
  }));
