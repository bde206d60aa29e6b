import type { Origin } from '../../../engine/careers.ts';
import { ABILITIES, SKILLS } from '../../../model/index.ts';
import { anyCheck, rolling } from '../claims.ts';
import { equipment, skills } from '../define.ts';
import {
  comingBackToMe,
  exploit,
  haveYouEverRead,
  makingDo,
  naturalMedicine,
  onEdge,
  positiveReinforcement,
  silverSpoon,
  survivor,
  trueSurvivor,
} from './background-features.ts';
import { edge, language, origin, perk, raise, trained } from './define.ts';

export const backgrounds: Origin[] = [
  origin('Activist', 'You grew up fighting for a cause.', {
    grants: [raise('wis', 'cha'), skills(1, 'intimidation', 'persuasion')],
    feature: edge('Political Speech', 'Persuasion', 'to win support for a cause', rolling('persuasion')),
    keepsakes: ['Campaign button', 'Bullhorn'],
  }),
  origin('Art Lover', 'Art has had your heart since childhood.', {
    grants: [raise('wis', 'cha'), skills(1, 'arts-and-crafts', 'performance')],
    feature: edge('It’s Beautiful', 'Persuasion', 'where art is concerned', rolling('persuasion')),
    keepsakes: ['Your unsold works or recordings'],
  }),
  origin('Bookworm', 'You read whatever came to hand.', {
    grants: [raise('int', 'wis'), language, skills(1, 'natural-sciences', 'social-sciences')],
    feature: haveYouEverRead,
    keepsakes: ['Rare book', 'Worn bookmark'],
  }),
  origin('Caregiver', 'As a child you looked after someone you loved.', {
    grants: [raise('wis', 'cha'), trained('medicine')],
    feature: edge('Soothing', 'Persuasion', 'with someone angry, scared or hurting', rolling('persuasion')),
    keepsakes: ['First aid kit', 'Memento'],
    gear: ['first-aid-kit'],
  }),
  origin('Cosmopolitan', 'You are at home in any country.', {
    grants: [raise('wis'), language, trained('social-sciences')],
    feature: perk(
      'Common Tongue',
      'Greetings, names, directions, times and prices: you get by in almost any language.',
    ),
    keepsakes: ['Valuable foreign artwork'],
  }),
  origin('Gamer', 'Games taught you to have a plan for everything.', {
    grants: [raise('dex', 'int'), skills(1, 'computers', 'insight')],
    feature: exploit,
    keepsakes: ['Handheld console and games'],
  }),
  origin('Immigrant', 'You belong to two cultures.', {
    grants: [raise('con', 'wis'), language, skills(1, 'endurance', 'insight', 'streetwise')],
    feature: edge('One of Us', 'Charisma checks', 'to sway people of your own immigrant culture', rolling('cha')),
    keepsakes: ['Flag from your citizenship ceremony'],
  }),
  origin('Juvenile Delinquent', 'You were a kid in constant trouble.', {
    grants: [raise('str', 'dex', 'cha'), skills(1, 'deception', 'sleight-of-hand', 'stealth', 'streetwise')],
    feature: edge('Underworld Contacts', 'Streetwise', 'to trade on the black market', rolling('streetwise')),
    keepsakes: ['Skull switchblade'],
    gear: ['knife'],
  }),
  origin('Larper', 'Your weekends went on mock battles in costume.', {
    grants: [raise('str', 'dex'), language, equipment('basic', 'historical')],
    feature: edge('Playing Possum', 'Deception', 'to seem dead or hurt', rolling('deception')),
    keepsakes: ['Costume', 'Foam weapons'],
  }),
  origin('Military Tradition', 'Your family has always served.', {
    grants: [raise('str', 'con'), equipment('basic', 'advanced')],
    feature: edge(
      'Military Solidarity',
      'Persuasion and Intimidation',
      'with service members',
      rolling('persuasion', 'intimidation'),
    ),
    keepsakes: ['Heirloom 9mm pistol'],
    gear: ['9mm-pistol'],
  }),
  origin('Misfit', 'You watched from the outside, and learned to notice.', {
    grants: [raise('int', 'wis'), skills(1, 'insight', 'perception')],
    feature: edge('Devil in the Details', 'Wisdom checks', 'to size someone up by watching them', rolling('wis')),
    keepsakes: ['Unique band jacket'],
  }),
  origin('On the Run', 'Someone was after you, and may still be.', {
    grants: [raise('dex', 'con'), trained('perception')],
    feature: onEdge,
    keepsakes: ['Fake ID', 'Baggy hoodie', 'Sunglasses'],
  }),
  origin('Ordinary', 'Nothing much happened to you, until now.', {
    grants: [raise('str', 'dex', 'con', 'int', 'wis'), skills(1, ...SKILLS)],
    feature: edge('Blend In', 'checks', 'to disappear in a crowd', anyCheck),
    keepsakes: ['Bag stuff', 'Pocket stuff'],
    gear: ['bag-stuff', 'pocket-stuff'],
  }),
  origin('Orphan', 'You lost your parents young.', {
    grants: [raise('con', 'cha'), skills(1, 'endurance', 'persuasion')],
    feature: survivor,
    keepsakes: ['A parent’s watch or pendant'],
  }),
  origin('Person of Mystery', 'Not even you know where you came from.', {
    grants: [raise(...ABILITIES)],
    feature: comingBackToMe,
    keepsakes: ['Mysterious locket'],
  }),
  origin('Poor Family', 'Money was short, so you learned to cope.', {
    grants: [raise(...ABILITIES), skills(1, 'arts-and-crafts', 'mechanics', 'streetwise', 'survival')],
    feature: makingDo,
    keepsakes: ['Photograph of your childhood home'],
  }),
  origin('Raised by Assassins', 'You were brought up to kill.', {
    grants: [raise('dex', 'con'), language, trained('deception'), equipment('basic', 'advanced')],
    keepsakes: ['Childhood memento'],
  }),
  origin('Religious Tradition', 'You were raised in a devout home.', {
    grants: [raise('wis'), skills(1, 'insight', 'performance', 'social-sciences')],
    feature: positiveReinforcement,
    keepsakes: ['Symbol of your faith'],
  }),
  origin('Rural Family', 'Country life made you practical.', {
    grants: [raise('str', 'con'), trained('mechanics', 'survival'), equipment('basic')],
    keepsakes: ['The family pickup truck'],
  }),
  origin('Social Butterfly', 'Friends have always come easily.', {
    grants: [raise('cha'), skills(1, 'deception', 'persuasion')],
    feature: edge(
      'Life of the Party',
      'Deception and Persuasion',
      'at a social event',
      rolling('deception', 'persuasion'),
    ),
    keepsakes: ['Unique designer outfit'],
  }),
  origin('Student Athlete', 'You lived for the school team.', {
    grants: [raise('str', 'dex'), skills(1, 'acrobatics', 'athletics')],
    feature: edge(
      'Give It Your All',
      'Athletics and Acrobatics',
      'while playing a sport',
      rolling('athletics', 'acrobatics'),
    ),
    keepsakes: ['Letter jacket'],
  }),
  origin('Subsistence', 'Your people lived off the land, far from the grid.', {
    grants: [raise('str', 'wis'), skills(1, 'athletics', 'survival'), equipment('basic')],
    feature: naturalMedicine,
    keepsakes: ['Hunting rifle', 'Camping kit', 'Remote cabin'],
    gear: ['hunting-rifle', 'camping-kit'],
  }),
  origin('Survivor', 'You came through something terrible.', {
    grants: [raise('con', 'wis'), skills(1, 'endurance', 'insight')],
    feature: trueSurvivor,
    keepsakes: ['Memento that gives you hope'],
  }),
  origin('Technophile', 'You are everyone’s tech support.', {
    grants: [raise('int'), skills(1, 'computers', 'mechanics', 'security')],
    feature: perk('There’s an App for That', 'Your phone stands in for any tool that the GM finds believable.'),
    keepsakes: ['Prototype smartphone'],
    gear: ['smartphone'],
  }),
  origin('Wealthy Family', 'You were born to money.', {
    grants: [raise('int', 'cha'), skills(1, 'intimidation', 'vehicles')],
    feature: silverSpoon,
    keepsakes: [],
  }),
];
