import {
  ACROBATICS,
  AGILITY,
  ATHLETICS,
  BEARINGS,
  challenge,
  check,
  checkBy,
  ENDURANCE,
  edge,
  feint,
  fling,
  hamper,
  hazard,
  PERCEPTION,
  PREY_ONLY,
  save,
  slipAway,
  sprint,
  table,
  topple,
} from './define.ts';

export const streets = table('streets', [
  hazard(
    'Fruit Cart',
    'A vendor wheels a heap of oranges and melons across the pavement at the worst moment.',
    save('str', 'dex'),
    [
      hamper('Point the furious vendor at them', check('deception'), check('persuasion')),
      hamper('Pelt them with melons', ATHLETICS, [...ENDURANCE, ...save('dex')]),
      hamper('Roll oranges under their feet', check('sleight-of-hand'), ACROBATICS, PREY_ONLY),
    ],
  ),
  hazard('Busy Street', 'Four lanes to cross, and the lights have just turned green.', save('dex'), [
    hamper('Wave a driver into their way', check('performance')),
    edge('Go over the hoods', ATHLETICS),
    edge('Read the gaps between the cars', [...check('social-sciences'), ...checkBy('wis', 'vehicles')]),
  ]),
  hazard('Under Construction', 'Trenches, barriers and diggers make a puzzle of the next block.', save('int'), [
    hamper('Swing a digger’s arm at them', check('mechanics'), PERCEPTION),
    edge('Skip across the pipes and scaffolds', ACROBATICS),
  ]),
  hazard('Rumbling Train', 'Freight cars hammer over the crossing, too loud to think beside.', save('wis'), [
    edge('Grab a ladder and ride along', ATHLETICS),
    edge('Cross just ahead of the engine', PERCEPTION, PERCEPTION, PREY_ONLY),
  ]),
  hazard(
    'Suspicious Cop',
    'An officer on the corner wants to know why everyone is running.',
    save('cha'),
    [
      hamper('Shout that they are the crooks', check('deception', 'persuasion')),
      hamper('Spin the officer into their arms', check('sleight-of-hand'), ATHLETICS, PREY_ONLY),
    ],
    { relief: 'badge' },
  ),
  challenge('Twisting Alleyways', 'Back lanes fork and fork again between the bins.', BEARINGS, [
    edge('Cut through a lane that you know', check('streetwise')),
    topple('Send a bin rolling at them'),
    feint('Start left, and go right'),
  ]),
  challenge(
    'Crowd',
    'It is shoulder to shoulder from one wall to the other.',
    check('social-sciences', 'intimidation', 'persuasion'),
    [
      hamper('Get bystanders to close ranks on them', check('persuasion'), check('intimidation', 'persuasion')),
      edge('Become one more face', checkBy('cha', 'stealth'), PERCEPTION, PREY_ONLY),
    ],
  ),
  challenge('Dumpster', 'A garbage truck has the lane plugged, its load swinging overhead.', ATHLETICS, [
    edge('Find a side route', BEARINGS),
    hamper('Have the crew back up behind you', check('persuasion'), check('intimidation', 'persuasion'), PREY_ONLY),
  ]),
  challenge('Straightaway', 'An empty block, fenced on both sides. It comes down to lungs.', ENDURANCE, [
    sprint,
    edge('Vault the railings', ATHLETICS, ATHLETICS, PREY_ONLY),
  ]),
]);

export const building = table('building', [
  hazard('Residence or Office', 'The next door opens on people who were not expecting company.', save('cha'), [
    hamper('Set the occupants on them', check('deception', 'persuasion')),
    topple('Heave a desk over behind you'),
  ]),
  hazard('Crowded Hallway', 'A meeting has just let out, and nobody is in a hurry.', save('str', 'cha'), [
    edge('Bellow for a clear lane', check('intimidation')),
    edge('Spot a side door', PERCEPTION, PERCEPTION, PREY_ONLY),
  ]),
  hazard('Confusing Hallways', 'Every corridor looks like the last, and the signs are no help.', save('int'), [
    edge('Work out the floor plan', checkBy('int', 'arts-and-crafts')),
    slipAway('Take three quick corners'),
  ]),
  hazard('Clutter', 'Years of broken chairs and loose cable cover this floor.', save('dex'), [
    edge('Hurdle the lot', ACROBATICS),
    slipAway('Keep low among the heaps'),
  ]),
  hazard('Stacked Boxes', 'A delivery stands piled to the ceiling, with barely a gap.', save('str', 'dex'), [
    edge('Pick the line between the piles', check('investigation')),
    edge('Burst through the cardboard', ATHLETICS),
    hamper('Yank the carton that holds up the rest', check('arts-and-crafts'), save('dex'), PREY_ONLY),
  ]),
  challenge('Stairs Up', 'The corridor ends at a stairwell, and the way on is up.', check('athletics', 'endurance'), [
    edge('Bound up without a breather', ENDURANCE),
    topple('Bowl an extinguisher down at them'),
  ]),
  challenge('Stairs Down', 'Flight after flight drops away toward the street.', check('athletics', 'endurance'), [
    edge('Jump from landing to landing', ATHLETICS, AGILITY),
    edge('Ride the banister', ACROBATICS, AGILITY),
  ]),
  challenge(
    'Cramped Space',
    'The way on is a service duct, hardly wider than your shoulders.',
    check('acrobatics', 'security'),
    [edge('Wriggle faster', ACROBATICS), slipAway('Take a branch without a sound')],
  ),
  challenge(
    'Locked Doors',
    'One shut door follows another, each needing a pick or a boot.',
    check('athletics', 'security'),
    [
      edge('Use the window', ATHLETICS),
      hamper('Throw the bolt as you pass', check('sleight-of-hand'), check('security', 'athletics'), PREY_ONLY),
    ],
  ),
  challenge('Long Hallway', 'Fifty yards of polished floor, and one janitor’s trolley.', ENDURANCE, [
    sprint,
    topple('Tip the trolley across the floor'),
  ]),
]);

const rattle = hamper('Rattle the rungs under them', ATHLETICS, ACROBATICS);

export const rooftops = table('rooftops', [
  hazard('Wide Gaps', 'The roofs stand far apart here, with a long drop between.', save('str'), [
    edge('Find where the eaves come closest', check('perception', 'streetwise')),
    edge('Take the leap that nobody would', ATHLETICS),
  ]),
  hazard('Storm of Pigeons', 'A whole loft takes wing at once, right in your face.', save('dex'), [
    edge('Thread between the wings', check('perception', 'acrobatics')),
    hamper('Shoo the flock at them', check('survival'), save('dex'), PREY_ONLY),
  ]),
  hazard('Skylight', 'The roof turns to glass, with only thin frames to step on.', save('dex'), [
    edge('Race round the rim', ATHLETICS, AGILITY),
    hamper('Stamp out the panes as you go', check('athletics', 'arts-and-crafts'), save('dex'), PREY_ONLY),
  ]),
  hazard('Machinery', 'Fans, ducts and water tanks hide the way across.', save('int', 'wis'), [
    edge('Follow the maintenance route', check('mechanics')),
    slipAway('Duck behind the air conditioners'),
  ]),
  hazard('Sloped Roof', 'The tiles pitch sharply toward the gutter.', save('dex'), [
    edge('Keep your stride on the slant', ACROBATICS),
    edge('Charge up to the ridge', ATHLETICS, AGILITY),
  ]),
  challenge(
    'Windows',
    'A penthouse stands in the way, with no door on this side and its sashes latched.',
    check('athletics', 'security'),
    [
      edge('Scramble over the top', ATHLETICS),
      hamper(
        'Wedge the sash shut after you',
        check('athletics', 'arts-and-crafts'),
        check('security', 'athletics'),
        PREY_ONLY,
      ),
    ],
  ),
  challenge('Ladder Up', 'The next roof is two floors higher, by one rusty ladder.', ATHLETICS, [
    rattle,
    hamper('Shove it off the wall with them on it', ATHLETICS, ATHLETICS, PREY_ONLY),
  ]),
  challenge('Ladder Down', 'Iron rungs drop over the parapet to the roof below.', ATHLETICS, [
    rattle,
    edge('Skip the rungs and drop', ATHLETICS),
  ]),
  challenge('Open Rooftop', 'An acre of flat tar, with nothing on it to slow anyone.', ENDURANCE, [
    sprint,
    feint('Turn on your heel and go back'),
  ]),
]);

export const underground = table('underground', [
  hazard('Steaming Pipes', 'Old joints hiss scalding clouds across the passage.', save('con'), [
    hamper('Crack a valve in their direction', check('mechanics', 'natural-sciences'), ENDURANCE),
    edge('Melt into the vapour', check('stealth'), PERCEPTION),
  ]),
  hazard('Sewage', 'The main drain runs knee deep, and the smell is worse than the wading.', save('con'), [
    hamper('Give them a faceful', ENDURANCE),
    edge('Bank along the dry wall', ACROBATICS, AGILITY),
  ]),
  hazard('Broken Ground', 'Slabs and bent rebar jut from a collapsed floor.', save('dex'), [
    edge('Pick out the sound footing', PERCEPTION),
    edge('Spring from slab to slab', ACROBATICS),
  ]),
  hazard('Screeching Train', 'An express shrieks by an arm’s length away.', save('wis'), [
    edge('Catch hold of the last car', ATHLETICS),
    edge('Dart over a coupling to the far track', checkBy('dex', 'athletics'), ACROBATICS, PREY_ONLY),
  ]),
  hazard('Sewer Rats', 'The floor is moving, and it has teeth.', save('cha'), [
    hamper('Stampede the swarm their way', check('intimidation')),
    hamper('Stir the nest as you leave it', check('survival'), save('cha'), PREY_ONLY),
  ]),
  challenge('Defunct Railway', 'An abandoned junction fans out into half a dozen dark mouths.', check('streetwise'), [
    edge('Tell the through line from the sidings', BEARINGS),
    feint('Make for one mouth and take another'),
  ]),
  challenge('Machinery', 'A pump hall opens out, all gantries and gaps.', ATHLETICS, [
    hamper('Start the engine that they stand on', check('mechanics'), ACROBATICS),
    edge('Judge which gantry will hold', check('mechanics')),
  ]),
  challenge('Muddy Tunnel', 'Silt sucks at every step for a hundred yards.', ENDURANCE, [
    sprint,
    fling('Flick muck in their eyes'),
  ]),
  challenge('Twisty Passages', 'Brick culverts branch and rejoin, with nothing to tell them apart.', BEARINGS, [
    edge('Steer by the streets overhead', check('streetwise')),
    slipAway('Fade down a side culvert'),
  ]),
]);
