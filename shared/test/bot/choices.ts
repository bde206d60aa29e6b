import {
  areAllies,
  carriedBy,
  combatant,
  DIVE,
  diverBoundFor,
  divesFor,
  explosivesOf,
  featuresOf,
  feetTo,
  hasNoMap,
  inScene,
  livingIn,
  modesOpenTo,
  moverOf,
  pathOf,
  routesFor,
  SPECIAL_ATTACKS,
  usableBy,
  weaponsOf,
} from '../../src/game.ts';

export const pickFrom = (random) => (list) => list[Math.floor(random() * list.length)];

/**
 * What a creature might try, as kinds of action with a weight each. A kind makes up one command, legal or not: the
 * rules themselves then say which are.
 */
function kindsOfAction(who, random) {
  const pick = pickFrom(random);
  const { world, now } = who;
  const others = livingIn(world, now.scene)
    .filter((other) => other !== who)
    .sort((a, b) => feetTo(who, a) - feetTo(who, b));
  const foe = () => (random() < 0.7 ? others.find((other) => !areAllies(who, other)) : pick(others)) ?? who;
  const near = (other) => other.now.at.map((coordinate) => Math.max(0, coordinate + pick([-1, 0, 0, 1])));
  const weapon = () => pick(weaponsOf(who))?.gear.id ?? 'nothing';
  const gear = () => pick(carriedBy(who))?.gear.id ?? 'nothing';
  const lying = (records) => pick(inScene(records, now.scene))?.id ?? 'nothing';
  const declared = () =>
    ['burst', 'nonlethal', 'blind', ...[who, foe()].flatMap(featuresOf).map(({ feature }) => feature.id)]
      .filter(() => random() < 0.08)
      .slice(0, 3);

  function move(closing) {
    if (hasNoMap(who)) return { do: 'shift', feet: pick([5, 15, 30]), [closing ? 'toward' : 'awayFrom']: foe().id };
    const routes = [...routesFor(moverOf(who)).values()].filter(({ previous }) => previous);
    const [x, y] = foe().now.at;
    const gap = ({ to }) => Math.hypot(to[0] - x, to[1] - y);
    const route = closing ? routes.sort((a, b) => gap(a) - gap(b))[0] : pick(routes);
    return { do: 'move', path: route ? pathOf(route) : [now.at] };
  }

  function suppress() {
    const [x, y] = foe().now.at;
    return hasNoMap(who)
      ? { do: 'suppress-named', with: weapon(), caught: [foe().id] }
      : {
          do: 'suppress',
          with: weapon(),
          area: [
            [x, y],
            [x, y + 1],
          ],
        };
  }

  function use() {
    const { id = 'nothing', use: { menus = [], target } = {} } = pick(usableBy(who))?.feature ?? {};
    const friend = () => (pick(others.filter((other) => areAllies(who, other))) ?? who).id;
    return {
      do: 'use',
      feature: id,
      target: pick([foe().id, foe().id, friend(), near(foe()), undefined]),
      also: target?.count > 1 ? [pick([foe().id, friend()])] : undefined,
      choices: menus.flatMap(({ options }) => pick(options)?.id ?? []),
    };
  }

  const simple = [
    'dash',
    'disengage',
    'dodge',
    'hide',
    'search',
    'drop-prone',
    'crouch',
    'clear-jam',
    'put-out',
    'dismount',
    'wear',
  ];
  return [
    [
      12,
      () => ({
        do: 'attack',
        with: weapon(),
        target: random() < 0.9 ? foe().id : near(foe()),
        using: declared(),
        swap: true,
      }),
    ],
    [6, () => move(true)],
    [2, () => move(false)],
    [Math.max(6, Math.min(30, 3 * usableBy(who).length)), use],
    [2, () => ({ do: 'off-hand', with: weapon(), target: foe().id })],
    [
      2,
      () => ({
        do: 'throw',
        with: pick(explosivesOf(who))?.gear.id ?? 'nothing',
        target: hasNoMap(who) ? foe().id : near(foe()),
        swap: true,
      }),
    ],
    [2, suppress],
    [3, () => ({ do: pick(SPECIAL_ATTACKS), target: foe().id })],
    [3, () => ({ do: pick(['stand', 'reload', 'escape', 'fire-readied']) })],
    [1, () => ({ do: pick(simple) })],
    [
      1,
      () => ({
        do: pick(['help', 'first-aid', 'release', 'untie', 'mount']),
        target: (pick(others.slice(0, 2)) ?? who).id,
      }),
    ],
    [1, () => ({ do: pick(['draw', 'stow', 'drop']), gear: gear() })],
    [
      1,
      () =>
        pick([
          { do: 'pick-up', loot: lying(world.state.loot) },
          { do: 'use-door', door: lying(world.state.doors), open: random() < 0.5 },
        ]),
    ],
    [
      1,
      () =>
        pick([
          { do: 'jump', to: near(foe()) },
          { do: 'change-height', to: pick([0, 5, 10]), mode: pick(modesOpenTo(who)) },
        ]),
    ],
    [
      1,
      () =>
        pick([
          { do: 'smash', with: weapon(), at: near(who) },
          { do: 'restrain', with: gear(), target: foe().id },
        ]),
    ],
    [
      1,
      () =>
        pick([
          { do: 'second-wind', hitDice: 1 },
          { do: 'ready', trigger: 'anything moves' },
          { do: 'save', ability: 'con', dc: 15 },
        ]),
    ],
  ];
}

const TRIES = 12;

/** One of the things that it may do now, or nothing if a dozen tries find none. */
export function legalAction(who, random, refusal) {
  const weighted = kindsOfAction(who, random).flatMap(([weight, make]) => Array(weight).fill(make));
  for (let tries = 0; tries < TRIES; tries++) {
    const command = { ...pickFrom(random)(weighted)(), by: who.id };
    if (!refusal(command)) return command;
  }
  return undefined;
}

/** Takes most offers, in any of the ways that they can be taken. */
export function anyAnswer(world, prompt, { creature, offer, options, dice }, random) {
  const pick = pickFrom(random);
  if (random() < 0.25) return { take: false };
  if (dice)
    return { take: true, faces: Array.from({ length: dice.count }, () => 1 + Math.floor(random() * dice.sides)) };
  const who = combatant(world, creature);
  if (offer !== DIVE || hasNoMap(who)) return { take: true, with: options && pick(options).id };
  const dive = pick(
    [...divesFor(who, prompt.hazard).values()].filter(({ to }) => !diverBoundFor(world, prompt, creature, [to])),
  );
  return { take: true, path: dive ? pathOf(dive) : [] };
}
