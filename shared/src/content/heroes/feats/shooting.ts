import type { Feat } from '../../../engine/careers.ts';
import type { Attack } from '../../../engine/features/facts.ts';
import type { Bearer } from '../../../engine/features/feature.ts';
import { advantage, ignoring, succeed } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, effectOn } from '../../../engine/world.ts';
import { centreOf } from '../../../geometry/grid.ts';
import { lengthOf, pointAlong, throughSquare } from '../../../geometry/segments.ts';
import { FEET_PER_SQUARE, type Id } from '../../../model/index.ts';
import { isRocketLauncher } from '../../../rules/areas/rockets.ts';
import { cannotReach } from '../../../rules/attacks/attack-action.ts';
import { BURST, type Plan, planAttack } from '../../../rules/attacks/plan.ts';
import { rollToHit } from '../../../rules/attacks/strike.ts';
import { isRunning } from '../../../rules/chase/record.ts';
import { addEffect } from '../../../rules/creatures/effects.ts';
import { figureOf } from '../../../rules/creatures/figures.ts';
import { changeGear, dropGear, findIn, is, isNatural, weaponsOf } from '../../../rules/gear/gear.ts';
import { takeDamage } from '../../../rules/harm/damage.ts';
import { unless } from '../../../rules/rule.ts';
import { hasNoMap } from '../../../rules/space/battlefield.ts';
import { feetTo, opponentsOf, spaceOf } from '../../../rules/space/scene.ts';
import { onlyInCombat } from '../../../rules/turns/economy.ts';
import { isVehicle } from '../../../rules/vehicles/crew.ts';
import { choose, endOfCurrentTurn } from '../../common/steps.ts';
import { effect } from '../define.ts';
import { asOption, figure, gunsInHand, inHand, isGun, major, minor } from './define.ts';
import { pinningFire } from './pinning-fire.ts';

const fastHands = minor(
  'Fast Hands',
  'Every reload is a step quicker, and clearing a jam is a bonus action. An action strips a gun in your hand, and leaves it empty and jammed on the ground.',
  {
    reloadsFaster: true,
    quick: ['clear-jam'],
    useFor: ({ self }) =>
      gunsInHand(self).length > 0 && {
        cost: 'action',
        menus: [{ label: 'Gun to strip', options: gunsInHand(self).map(asOption) }],
        run({ play, choices: [id = ''] }) {
          changeGear(play, self, id, { rounds: 0, jammed: true });
          const gun = findIn(self, weaponsOf(self), id);
          dropGear(play, self, gun);
          tell(play, words`${self} leaves the ${gun.item.name} in pieces.`);
        },
      },
  },
);

const rapidTrigger = effect('Rapid Trigger', 'One gun has Burst 3 this turn.', {
  reshapes: ({ effect: rapid, gear, weapon }) =>
    rapid?.choices?.includes(gear.id) && {
      ...weapon,
      properties: [...new Set([...weapon.properties, 'burst' as const])],
      burstRounds: 3,
    },
});

const gunfighter = minor(
  'Gunfighter',
  'No disadvantage for shooting a foe beside you. A bonus action gives a gun that is not slow-firing Burst 3 for the turn.',
  {
    unconfirmed: false,
    brings: [rapidTrigger],
    attack: ({ attack }) => isGun(attack.weapon) && attack.feet <= FEET_PER_SQUARE && ignoring('close-foe'),
    useFor({ self }) {
      const options = gunsInHand(self)
        .filter(({ item }) => !is(item, 'slow-firing'))
        .map(asOption);
      return {
        cost: 'bonus',
        menus: options.length > 1 ? [{ label: 'Gun', options }] : [],
        check: () =>
          onlyInCombat(self) ?? unless(options.length > 0, `${self.name} holds no gun that fires fast enough.`),
        run: ({ play, choices }) =>
          addEffect(play, self, {
            feature: rapidTrigger.id,
            choices: [...choices, ...options.map(({ id }) => id)].slice(0, 1),
            ends: endOfCurrentTurn(self),
          }),
      };
    },
  },
);

const gunner = minor('Gunner', 'A moving mount or vehicle does not hamper your ranged attacks.', {
  attack: ({ attack }) => !attack.isMelee && ignoring('moving-ride'),
});

const perfectPitch = minor(
  'Perfect Pitch',
  'What you throw or launch at a spot lands there, with no roll, unless you are in a chase.',
  {
    attack: ({ self, attack: { target, weapon } }) =>
      !target && (weapon.is === 'explosive' || isRocketLauncher(weapon)) && !isRunning(self) && succeed(),
  },
);

/** Pistols and shotguns need armor-piercing rounds. */
const piercesArmor = ({ self, feature }: Bearer, { weapon, gear }: Attack): boolean =>
  weapon.is === 'weapon' &&
  isGun(weapon) &&
  (gear.load === 'armor-piercing' ||
    (weapon.ammo !== 'pistol' && weapon.ammo !== 'shotgun' && (weapon.pv ?? 0) >= figureOf({ self, feature }, 'pv')));

/** The foes who stand behind the first, on the bullet's line. */
function linedUp(shooter: Combatant, first: Combatant): Combatant[] {
  const aim = { from: centreOf(spaceOf(shooter)), to: centreOf(spaceOf(first)) };
  const isOnLine = (foe: Combatant): boolean => {
    const { at, span } = spaceOf(foe);
    const share = (lengthOf({ from: aim.from, to: centreOf({ at, span }) }) + span) / lengthOf(aim);
    return !!throughSquare({ from: aim.to, to: pointAlong(aim, Math.max(1, share)) }, at, span);
  };
  return opponentsOf(shooter)
    .filter((foe) => feetTo(shooter, foe) >= feetTo(shooter, first) && (hasNoMap(shooter) || isOnLine(foe)))
    .sort((a, b) => feetTo(shooter, a) - feetTo(shooter, b));
}

/** With no map the shooter says who is next in line, and the GM can overrule. */
function nextInLine(
  play: Play,
  bearer: Bearer,
  gear: Id,
  struck: readonly [Combatant, ...Combatant[]],
): Plan | undefined {
  const shots = linedUp(bearer.self, struck[0])
    .filter((foe) => !struck.includes(foe) && !isVehicle(foe) && play.knows(foe))
    .map((foe) => ({
      id: foe.id,
      label: foe.name,
      plan: planAttack(bearer.self, { target: foe.id, with: gear, timing: 'extra' }),
    }))
    .filter(({ plan }) => !cannotReach(plan, false));
  return (hasNoMap(bearer.self) ? choose(play, bearer, 'Who stands next in line?', shots) : shots[0])?.plan;
}

const perfectShot = major(
  'Perfect Shot',
  'An armor-piercing bullet goes on through foes in a line, as many as its Penetration Value, with a roll to hit each and one damage roll. A miss or armor stops it.',
  {
    figures: { pv: figure('Least PV of an armor-piercing gun', 3, 10) },
    declare: (at) => piercesArmor(at, at.attack) && !at.attack.using.includes(BURST),
    onHit({ play, attack, target, dealt, parts, ...bearer }) {
      if (!attack.using.includes(bearer.feature.id) || target !== attack.target) return;
      const struck: [Combatant, ...Combatant[]] = [target];
      let isFlying = dealt > 0;
      while (isFlying && struck.length < (attack.weapon.pv ?? 0)) {
        const plan = nextInLine(play, bearer, attack.gear.id, struck);
        if (!plan?.victim) return;
        const { isHit, critical } = rollToHit(play, plan);
        const blow = {
          parts: [...parts],
          pv: plan.pv.total,
          ranged: true,
          source: bearer.self,
          attack: plan.attack,
          critical,
        };
        isFlying = isHit && takeDamage(play, plan.victim, blow) > 0;
        struck.push(plan.victim);
      }
    },
  },
);

const isSignature = ({ effect: named }: Bearer, gear: Id): boolean => !!named?.choices?.includes(gear);
const wieldsSignature = (at: Bearer): boolean => inHand(at.self).some(({ gear }) => isSignature(at, gear.id));

const signature = effect('Signature', 'Has named its signature weapon.', {
  attack: (at) => isSignature(at, at.attack.gear.id) && ignoring('one'),
  check: (at) =>
    (at.skill === 'intimidation' || (at.special?.is === 'disarm' && at.special.resists)) &&
    wieldsSignature(at) &&
    advantage(),
  preserves: (at) => isSignature(at, at.gear.id),
});

const signatureWeapon = major(
  'Signature Weapon',
  'Name one weapon. With it in hand, you shrug off one disadvantage on its attacks, have advantage on Intimidation and against disarming, and never break it. Replacing it takes a week.',
  {
    unconfirmed: false,
    brings: [signature],
    useFor({ self }) {
      const owned = weaponsOf(self).filter(({ item }) => !isNatural(item));
      const named = effectOn(self, signature.id)?.choices ?? [];
      return (
        owned.length > 0 &&
        !owned.some(({ gear }) => named.includes(gear.id)) && {
          cost: 'free',
          menus: [{ label: 'Weapon', options: owned.map(asOption) }],
          run: ({ play, choices }) => addEffect(play, self, { feature: signature.id, choices: [...choices] }),
        }
      );
    },
  },
);

export const shootingFeats: Feat[] = [
  fastHands,
  gunfighter,
  gunner,
  perfectPitch,
  pinningFire,
  perfectShot,
  signatureWeapon,
];
