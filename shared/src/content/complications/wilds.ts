import {
  ACROBATICS,
  AGILITY,
  ATHLETICS,
  challenge,
  check,
  demolish,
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
} from './define.ts';

export const woodland = table('woodland', [
  hazard('Thick Underbrush', 'Brambles close in, head high and clinging.', save('str'), [
    edge('Plough a trail', ATHLETICS),
    slipAway('Go to ground in the leaves'),
  ]),
  hazard('Broken Ground', 'Roots and loose rocks lie in wait for an ankle.', save('dex'), [
    edge('Follow a game trail', check('survival')),
    fling('Scuff grit in their faces'),
  ]),
  hazard('Rocky Slope', 'The hillside is all loose shale, and it moves when you do.', save('dex'), [
    edge('Surf the shale', ACROBATICS),
    hamper('Loose the stones on those below', check('survival'), save('dex'), { only: ['uphill'] }),
  ]),
  hazard('Angry Animal', 'Something large lives here, and it does not want visitors.', save('cha'), [
    hamper('Drive it at them', check('intimidation'), save('cha')),
    hamper('Seem harmless, so that it picks them', check('survival'), ATHLETICS),
  ]),
  hazard('Rushing Stream', 'Snowmelt roars over boulders, with no bridge in sight.', save('con'), [
    edge('Use the boulders as stepping stones', ACROBATICS),
    edge('Let the current carry you off', ATHLETICS, ATHLETICS, PREY_ONLY),
  ]),
  challenge('Fallen Log', 'A slick, chest-high trunk lies across the trail.', ACROBATICS, [
    edge('Clear it in one bound', ATHLETICS, ACROBATICS),
    demolish('Turn it into flying splinters'),
  ]),
  challenge('Steep Grove', 'The trees climb a bank that takes hands as well as feet.', ATHLETICS, [
    edge('Swing from trunk to trunk', ACROBATICS, ATHLETICS),
    hamper('Bring the bank down after you', check('survival'), save('dex'), PREY_ONLY),
  ]),
  challenge(
    'Rope Bridge',
    'Frayed cords and half the planks are all that crosses the gorge.',
    check('acrobatics', 'mechanics'),
    [
      hamper('Set it swinging', ATHLETICS, save('dex')),
      hamper('Slip a knot on the far side', check('mechanics'), ACROBATICS, PREY_ONLY),
    ],
  ),
  challenge('Open Field', 'The trees give way to a long meadow.', ENDURANCE, [sprint, feint('Swerve like a hare')]),
]);

const SQUEEZING = check('acrobatics', 'endurance');
const BRAVADO = check('athletics', 'intimidation');

export const caves = table('caves', [
  hazard('Chasm', 'Rotten boards cross a pit with no bottom. Best not to look.', save('wis'), [
    edge('Leap the last few yards', ATHLETICS),
    demolish('Leave a charge on the boards'),
  ]),
  hazard('Narrow Tunnels', 'The walls pinch in, sharp enough to take skin.', save('con'), [
    edge('Go shoulder first', ACROBATICS, SQUEEZING),
    edge('Take the scrapes and push on', ENDURANCE, SQUEEZING),
  ]),
  hazard('Bats', 'The ceiling comes loose in a squealing black cloud.', save('wis'), [
    edge('Roar a hole in the cloud', check('intimidation'), BRAVADO),
    edge('Run doubled over beneath them', ATHLETICS, BRAVADO),
  ]),
  hazard('Flooded Tunnel', 'Black water comes up to the belt, and it is bitterly cold.', save('con'), [
    edge('Strike out at a crawl', ATHLETICS),
    edge('Sink from sight on one breath', ENDURANCE, PERCEPTION, PREY_ONLY),
    fling('Send an icy wave at them'),
  ]),
  hazard('Sudden Slope', 'Without warning, the passage tips into a chute.', save('dex'), [
    edge('Take it in great jumps', ATHLETICS, AGILITY),
    edge('Skid to the bottom', ACROBATICS, AGILITY),
  ]),
  challenge('Rough Tunnel', 'Ridges and hollows break up every stride.', ACROBATICS, [
    edge('Watch for the level patches', PERCEPTION),
    edge('Trust your feet', ACROBATICS),
  ]),
  challenge('Sharp Incline', 'The way on is nearly a wall.', ATHLETICS, [
    edge('Read the rock for holds', check('survival')),
    hamper('Rain rubble on them', check('athletics', 'sleight-of-hand'), ENDURANCE, PREY_ONLY),
  ]),
  challenge('Long Tunnel', 'A dry, level gallery runs on past the reach of any lamp.', ENDURANCE, [
    sprint,
    fling('Raise a choking cloud'),
  ]),
  challenge(
    'Twisting Tunnels',
    'The rock is a honeycomb, and echoes come from every side.',
    check('investigation', 'survival'),
    [edge('Gamble on a side passage', check('streetwise'), check('survival')), slipAway('Wait in a dark cleft')],
  ),
]);
