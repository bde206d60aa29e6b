import type { Origin } from '../../../engine/careers.ts';
import { SKILLS } from '../../../model/index.ts';
import { anyCheck, rolling } from '../claims.ts';
import { equipment, skills } from '../define.ts';
import { edge, language, origin, perk, raise, raiseWith, trained, wealth } from './define.ts';
import {
  allNighter,
  criminalRecord,
  dangerousMind,
  debate,
  emergencyMedicine,
  experiencedDriver,
  investigativeExpertise,
  managementMaterial,
  safetyFirst,
  scienceLessons,
} from './profession-features.ts';

export const professions: Origin[] = [
  origin('Academia', 'Teacher, professor or librarian.', {
    grants: [
      raiseWith('int', 2),
      language,
      trained('persuasion'),
      skills(1, 'natural-sciences', 'social-sciences'),
      wealth(3),
    ],
    feature: debate,
    keepsakes: ['Laptop', 'Laser pointer', 'School ID'],
    gear: ['laptop-computer'],
  }),
  origin('Agriculture', 'Farmer, rancher or animal trainer.', {
    grants: [
      raiseWith('str', 2),
      trained('mechanics', 'natural-sciences', 'survival', 'vehicles'),
      equipment('basic'),
      wealth(3),
    ],
    feature: edge('Animal Husbandry', 'Wisdom and Charisma checks', 'to handle an animal', rolling('wis', 'cha')),
    keepsakes: ['Double-barrel shotgun', 'Muddy pickup truck', 'Mechanic’s kit', 'Almanac'],
    gear: ['double-barrel-shotgun', 'mechanics-kit'],
  }),
  origin('Athlete', 'Sport pays your bills.', {
    grants: [
      { is: 'score', count: 3, from: ['str', 'dex', 'con'] },
      trained('endurance'),
      skills(1, 'acrobatics', 'athletics'),
      wealth(3),
    ],
    feature: edge(
      'Sports',
      'Strength, Dexterity and Constitution checks',
      'for a move from your own sport',
      rolling('str', 'dex', 'con'),
    ),
    keepsakes: ['Sports gear', 'Team jersey', 'Sponsor’s shoes', 'Pen for autographs'],
  }),
  origin('Counseling', 'Therapist or psychologist.', {
    grants: [raiseWith('wis', 1), trained('insight', 'persuasion', 'social-sciences'), wealth(3)],
    feature: edge(
      'Crisis Management',
      'Persuasion',
      'to calm someone, or talk them out of violence',
      rolling('persuasion'),
    ),
    keepsakes: ['Office clothes', 'Notepad', 'Diagnostic manual'],
  }),
  origin('Creative', 'Artist, writer or performer.', {
    grants: [raiseWith('cha', 2), language, trained('insight'), skills(1, 'arts-and-crafts', 'performance'), wealth(3)],
    feature: edge('Artistic Focus', 'checks', 'to practice your own art', anyCheck),
    keepsakes: ['Tools of your art', 'Stylish clothes', 'Portfolio'],
  }),
  origin('Crime', 'Thief, con artist or enforcer.', {
    grants: [
      raiseWith('dex', 2),
      skills(3, 'deception', 'intimidation', 'security', 'sleight-of-hand', 'stealth', 'streetwise'),
      equipment('basic', 'advanced'),
      wealth(2),
    ],
    feature: criminalRecord,
    keepsakes: ['Concealed carry pistol', 'Cool jacket', 'Stolen luxury car'],
    gear: ['concealed-carry-pistol'],
  }),
  origin('Customer Service', 'Cashier, server or the voice on the help line.', {
    grants: [raiseWith('cha', 3), trained('deception', 'persuasion'), wealth(1)],
    feature: edge('De-escalation', 'Charisma checks', 'to calm anger or beg for mercy', rolling('cha')),
    keepsakes: ['Uniform', 'Aspirin', 'Name tag', 'Staff award'],
  }),
  origin('Daredevil', 'Stunt performer, racer or test pilot.', {
    grants: [
      raiseWith('dex', 1),
      trained('acrobatics', 'athletics', 'vehicles'),
      equipment('basic', 'improvised'),
      wealth(3),
    ],
    feature: safetyFirst,
    keepsakes: ['First aid kit', 'Tough clothes', 'Muscle car'],
    gear: ['first-aid-kit'],
  }),
  origin('Emergency Services', 'Firefighter or paramedic.', {
    grants: [raiseWith('dex', 2), trained('medicine', 'vehicles'), wealth(3)],
    feature: emergencyMedicine,
    keepsakes: ['First aid kit', 'Fire axe'],
    gear: ['first-aid-kit', 'fire-axe'],
  }),
  origin('Espionage', 'A spy in the field.', {
    grants: [
      raise('dex', 'int'),
      language,
      trained('deception', 'security', 'stealth'),
      skills(1, 'acrobatics', 'athletics'),
      equipment('basic', 'advanced'),
      wealth(3),
    ],
    feature: perk('Safe House', 'The agency keeps a secret level 3 safe house for you, fit for a long rest.'),
    keepsakes: ['Concealed carry or holdout pistol', 'False papers', 'Surveillance kit', 'A lover’s keepsake'],
    gear: ['concealed-carry-pistol', 'surveillance-kit'],
  }),
  origin('Faith', 'Cleric or theologian.', {
    grants: [raiseWith('wis', 2), trained('insight', 'persuasion', 'social-sciences'), wealth(2)],
    feature: edge('Trusted', 'Charisma checks', 'with the devout of your faith', rolling('cha')),
    keepsakes: ['Vestments', 'Holy symbol', 'Scripture'],
  }),
  origin('Finance', 'Banker, trader or investor.', {
    grants: [raise('int'), trained('insight', 'persuasion'), wealth(5)],
    feature: perk('Personal Assistant', 'An assistant sees to your everyday errands.'),
    keepsakes: ['Big office', 'Business clothes', 'Luxury car'],
  }),
  origin('Independent', 'You live on what you already own.', {
    grants: [raiseWith('cha', 1), skills(2, ...SKILLS), wealth(4)],
    feature: edge('Pulling Strings', 'Charisma checks', 'to get special treatment', rolling('cha')),
    keepsakes: ['Fine clothes', 'Platinum card', 'Monogrammed scarf'],
  }),
  origin('Information Technology', 'Programmer or systems administrator.', {
    grants: [raise('int'), trained('computers', 'security'), wealth(4)],
    feature: edge('Tech Support', 'Computers', 'to repair a system or work out how to use it', rolling('computers')),
    keepsakes: ['Laptop', 'Mobile hotspot', 'Energy drink', 'Protein bar'],
    gear: ['laptop-computer'],
  }),
  origin('Intelligence', 'Analyst, profiler or handler.', {
    grants: [raiseWith('int', 1), language, trained('computers', 'investigation'), wealth(4)],
    feature: edge(
      'That’s Need to Know',
      'Investigation',
      'to look into people and organizations',
      rolling('investigation'),
    ),
    keepsakes: ['Laptop', 'Clearance card', 'Locking briefcase'],
    gear: ['laptop-computer'],
  }),
  origin('Investigative Services', 'Private eye or bounty hunter.', {
    grants: [
      raiseWith('int', 1),
      trained('insight', 'investigation', 'security'),
      equipment('basic', 'advanced'),
      wealth(3),
    ],
    feature: investigativeExpertise,
    keepsakes: ['Plain clothes', 'Laptop', 'Concealed carry pistol', 'Camera', 'License'],
    gear: ['laptop-computer', 'concealed-carry-pistol'],
  }),
  origin('Journalism', 'Reporter, anchor or blogger.', {
    grants: [raiseWith('wis', 2), language, trained('insight', 'investigation', 'streetwise'), wealth(2)],
    feature: edge('I’m with the Press', 'Persuasion', 'to get people talking', rolling('persuasion')),
    keepsakes: ['Recorder', 'Notepad', 'Press pass', 'Laptop'],
    gear: ['laptop-computer'],
  }),
  origin('Law', 'Lawyer or judge.', {
    grants: [raiseWith('int', 1), trained('investigation', 'social-sciences'), wealth(4)],
    feature: dangerousMind,
    keepsakes: ['Suit', 'Briefcase', 'Bar license', 'Signed photo of the supreme court'],
  }),
  origin('Law Enforcement', 'Police officer, detective or federal agent.', {
    grants: [
      raise('str'),
      raise('con'),
      trained('investigation', 'perception', 'vehicles'),
      equipment('basic', 'advanced'),
      wealth(3),
    ],
    feature: perk('Police Powers', 'You may arrest, investigate, and radio for backup.'),
    keepsakes: ['Uniform', '9mm pistol', 'Taser', 'Badge', 'Handcuffs', 'Radio', 'Use of a squad car'],
    gear: ['9mm-pistol', 'taser', 'handcuffs'],
  }),
  origin('Medicine', 'Doctor, nurse or vet.', {
    grants: [raiseWith('int', 2), trained('insight', 'medicine'), wealth(3)],
    feature: perk('Prescriptions', 'You can get the controlled drugs of your field, and answer for any misuse.'),
    keepsakes: ['Medical license', 'Prescription pad', 'First aid kit'],
    gear: ['first-aid-kit'],
  }),
  origin('Military', 'A career in uniform.', {
    grants: [
      raise('str'),
      raise('con'),
      trained('athletics', 'perception', 'stealth'),
      equipment('basic', 'advanced', 'military'),
      wealth(2),
    ],
    feature: perk('Service-member', 'Military gear on duty, free travel when alone, and bed and board on base.'),
    keepsakes: [
      'Uniform',
      'Assault rifle, or an officer’s 9mm pistol',
      'Medium ballistic vest',
      'Helmet',
      'Military ID',
      'Love letter',
    ],
    gear: ['assault-rifle', 'medium-ballistic-vest'],
  }),
  origin('Outdoors', 'Ranger, hunter or explorer.', {
    grants: [
      raiseWith('con', 1),
      trained('athletics', 'perception', 'stealth', 'survival'),
      equipment('basic', 'advanced'),
      wealth(2),
    ],
    feature: edge('Tracker', 'Survival', 'to follow tracks in the wild', rolling('survival')),
    keepsakes: ['Hunting rifle', '4-wheel drive', 'Frame backpack', 'Camping kit'],
    gear: ['hunting-rifle', 'frame-backpack', 'camping-kit'],
  }),
  origin('Politics', 'You hold office, or work for those who do.', {
    grants: [raiseWith('cha', 2), trained('deception', 'persuasion'), wealth(3)],
    feature: perk('Grassroots Organizing', 'Loyal supporters turn out when you call, as far as the GM allows.'),
    keepsakes: ['Campaign posters and buttons', 'Harmless-looking clothes', 'Stump speech'],
  }),
  origin('Private Security', 'Guard or bouncer.', {
    grants: [raiseWith('wis', 2), trained('intimidation', 'perception', 'security'), equipment('basic'), wealth(2)],
    feature: edge('I’m Calling the Police', 'Charisma checks', 'with the police', rolling('cha')),
    keepsakes: ['Flashlight', 'Convincing badge', 'Insoles'],
    gear: ['flashlight'],
  }),
  origin('Science', 'Researcher, engineer or inventor.', {
    grants: [raiseWith('int', 2), trained('computers', 'natural-sciences'), wealth(3)],
    feature: scienceLessons,
    keepsakes: ['Lab coat', 'Laptop', 'Patent application'],
    gear: ['laptop-computer'],
  }),
  origin('Student', 'Still at school or university.', {
    grants: [raiseWith('int', 3), trained('computers'), skills(1, 'natural-sciences', 'social-sciences'), wealth(1)],
    feature: allNighter,
    keepsakes: ['Backpack of textbooks', 'Library card'],
  }),
  origin('Trades', 'Carpenter, plumber or electrician.', {
    grants: [raiseWith('dex', 2), trained('arts-and-crafts', 'mechanics'), wealth(3)],
    feature: edge('Handy', 'Intelligence checks', 'in your own trade', rolling('int')),
    keepsakes: ['Tool belt', 'Mechanic’s kit', 'Laptop', 'Workshop'],
    gear: ['mechanics-kit', 'laptop-computer'],
  }),
  origin('Transportation', 'Driver, pilot or skipper.', {
    grants: [raiseWith('dex', 3), trained('mechanics', 'vehicles'), wealth(2)],
    feature: experiencedDriver,
    keepsakes: ['Work vehicle', 'Dashboard mascot', 'Driving gloves'],
  }),
  origin('Unemployed', 'You get by without a job.', {
    grants: [raiseWith('con', 3), trained('endurance'), skills(1, 'streetwise', 'survival'), wealth(1)],
    feature: edge('Colorful Character', 'Persuasion', 'to ask for help or mercy', rolling('persuasion')),
    keepsakes: ['Backpack', 'Sleeping bag', 'Knife', 'Things you made'],
    gear: ['knife'],
  }),
  origin('White Collar', 'A desk in an office.', {
    grants: [raiseWith('int', 1), trained('computers', 'persuasion'), wealth(3)],
    feature: managementMaterial,
    keepsakes: ['Laptop', 'Briefcase', 'Coffee mug'],
    gear: ['laptop-computer'],
  }),
];
