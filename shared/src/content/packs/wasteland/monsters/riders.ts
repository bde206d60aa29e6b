/** What a monster's hit does besides damage. Each DC is its attack's own, so that a copy's can be edited. */
import type { Attack, Hit } from '../../../../engine/features/facts.ts';
import type { Bearer } from '../../../../engine/features/feature.ts';
import { zero } from '../../../../engine/modifiers.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import { type Combatant, statBlockOf } from '../../../../engine/world.ts';
import { centreOf } from '../../../../geometry/grid.ts';
import {
  ABILITY_NAMES,
  type Ability,
  type Effect,
  FEET_PER_SQUARE,
  type Id,
  type Point,
  titleOf,
} from '../../../../model/index.ts';
import { endOfNextTurn, ROUNDS_IN_MINUTE } from '../../../../rules/creatures/durations.ts';
import { weaponDc } from '../../../../rules/creatures/stats.ts';
import { forceMove } from '../../../../rules/movement/forced.ts';
import { rollSave } from '../../../../rules/rolls/checks.ts';
import { hasNoMap } from '../../../../rules/space/battlefield.ts';
import { spaceOf } from '../../../../rules/space/scene.ts';
import { drivenBy, isVehicle } from '../../../../rules/vehicles/crew.ts';
import { saveOr } from '../../../common/steps.ts';
import { effect, figured, leftToGm, type Trait, trait } from '../../../npcs/traits/define.ts';
import { shunt } from '../convoy/behind.ts';

export const charmed = effect('Charmed', 'Cannot attack its charmer, whose words carry weight with it.', {
  id: 'monster-charmed',
  obvious: true,
  restrict: ({ self, effect: held, attack: { target } }) =>
    target && target.id === held?.source && `${self.name} is Charmed by ${target.name}.`,
});

export const immobile = effect('Immobile', 'Speed 0.', { id: 'monster-immobile', obvious: true, speed: zero });

const NAMES: Record<Id, string> = { [charmed.id]: charmed.name, [immobile.id]: immobile.name };

const dcOf = ({ attacker, weapon }: Attack): number => weapon.printed?.saveDc ?? weaponDc(attacker);

/** In rounds. The Harmful template's lasts 1d6 of them. */
const SPANS = {
  '10 minutes': { rounds: 10 * ROUNDS_IN_MINUTE, saveEnds: false },
  'an hour': { rounds: 60 * ROUNDS_IN_MINUTE, saveEnds: false },
  '10 minutes, or until it saves': { rounds: 10 * ROUNDS_IN_MINUTE, saveEnds: true },
  '1d6 rounds, or until it saves': { rounds: undefined, saveEnds: true },
};

export function inflicts(condition: Id, ability: Ability, span: keyof typeof SPANS): Trait {
  const name = NAMES[condition] ?? titleOf(condition);
  const { rounds, saveEnds } = SPANS[span];
  const poison = condition === 'sickened';
  function onHit({ play, attack, target, self, feature }: Bearer & Hit & { play: Play }): void {
    const dc = dcOf(attack);
    const given: Effect = {
      feature: condition,
      cause: attack.weapon.name,
      ...(saveEnds && { saveEnds: { ability, dc } }),
      ...(poison && { poisonDc: dc }),
    };
    if (!saveOr(play, { self, feature }, target, { ability, dc, poison }, given)) return;
    const held = target.now.effects.findIndex((one) => one.feature === condition && one.source === self.id);
    if (held < 0) return;
    const turns = rounds ?? play.roll(self, 'how many rounds it lasts', 6).faces[0];
    play.change(target, (it) => Object.assign(it.effects[held] ?? {}, { ends: endOfNextTurn(target, turns) }));
  }
  return figured(
    [ability, span],
    trait(
      `Leaves ${name}`,
      `Whoever is hit makes a ${ABILITY_NAMES[ability]} save, or is ${name} for ${span}.`.replace(/a (?=Int)/, 'an '),
      {
        brings: [charmed, immobile],
        onHit,
      },
    ),
  );
}

export const setsAlight = trait(
  'Clinging Flames',
  'Whoever is hit makes a Dexterity save, or is Burning for 1d6 a turn until an action puts it out.',
  {
    onHit: (it) =>
      saveOr(
        it.play,
        it,
        it.target,
        { ability: 'dex', dc: dcOf(it.attack) },
        { feature: 'burning', note: '1d6', source: undefined },
      ),
  },
);

export const spreadsPlague = leftToGm(
  'Spreads Plague',
  'A human who is hit makes a Constitution save, or catches a disease of the GM’s choice.',
  {
    onHit({ play, feature, attack, target }) {
      if (target.now.status === 'dead' || (statBlockOf(target)?.type ?? 'person') !== 'person') return;
      if (!rollSave(play, target, { ability: 'con', dc: dcOf(attack), disease: true, cause: feature.name }).success)
        tell(play, words`${target} catches a disease. Hand one out from the perils.`, null);
    },
  },
);

const SHOVE = 15;

const moves = (name: string, way: string, pull: boolean): Trait =>
  trait(name, `Whoever is hit is ${way} ${SHOVE} ft.`, {
    onHit: ({ play, self, target }) =>
      target.now.status !== 'dead' && forceMove(play, target, spaceOf(self), SHOVE, pull),
  });

export const drivesBack = moves('Drives Back', 'pushed', false);
export const dragsIn = moves('Drags In', 'pulled', true);

export const fromTheWheel = trait('From the Wheel', 'Only while it drives, and only against another vehicle.', {
  restrict({ self, attack: { target, weapon } }) {
    const own = drivenBy(self);
    if (!own) return `${self.name} is not driving.`;
    return !(target && isVehicle(target) && target !== own) && `The ${weapon.name} is for another vehicle.`;
  },
});

/** Slides a vehicle along the nearest of the eight headings, until something is in its way. */
export function drive(play: Play, vehicle: Combatant, [x, y]: Point, feet: number, verb: string): void {
  const longer = Math.max(Math.abs(x), Math.abs(y)) || 1;
  const heading = [Math.round(x / longer), Math.round(y / longer)] as const;
  const moved = shunt(play, vehicle, heading, Math.floor(feet / FEET_PER_SQUARE)) * FEET_PER_SQUARE;
  tell(play, moved ? words`${vehicle} ${verb} ${moved} ft.` : words`${vehicle} has no room to move.`);
}

export const sideswipe = trait('Sideswipe', `A vehicle that it slams is pushed ${SHOVE} ft away.`, {
  id: 'monster-sideswipe',
  onAttackEnd({ play, self, attack, hit }) {
    if (!hit || !isVehicle(hit.target) || hasNoMap(self) || !attack.weapon.riders?.includes(fromTheWheel.id))
      return undefined;
    const [[x, y], [toX, toY]] = [centreOf(spaceOf(self)), centreOf(spaceOf(hit.target))];
    drive(play, hit.target, [toX - x, toY - y], SHOVE, 'is pushed');
    return undefined;
  },
});
