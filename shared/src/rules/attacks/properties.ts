import type { Attack } from '../../engine/features/facts.ts';
import type { Feature } from '../../engine/features/feature.ts';
import { defineFeature, has, hasKnack } from '../../engine/features/hooks.ts';
import { advantage, bonus, disadvantage } from '../../engine/modifiers.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isHero } from '../../engine/world.ts';
import type { Explosive, Weapon } from '../../model/index.ts';
import { OFF_BALANCE } from '../creatures/conditions.ts';
import { endOfNextTurn, ROUNDS_IN_MINUTE } from '../creatures/durations.ts';
import { inflict } from '../creatures/effects.ts';
import { isNoLargerThan, isTrainedIn, weaponDc } from '../creatures/stats.ts';
import { changeGear, is } from '../gear/gear.ts';
import { hasMoved } from '../movement/budget.ts';
import { rollSave } from '../rolls/checks.ts';
import { battlefieldOf } from '../space/battlefield.ts';
import { isTurnOf } from '../turns/encounter.ts';
import { isVehicle } from '../vehicles/crew.ts';

const property = defineFeature('property');

/** On the ground, or resting on a low wall. */
export const isBraced = (who: Combatant): boolean => has(who, 'prone') || battlefieldOf(who).hasRest(who);

function isTooHeavy({ attacker, weapon }: Attack): boolean {
  const { sheet } = attacker;
  const isSteady = weapon.is === 'weapon' && !!weapon.rounds && !hasMoved(attacker) && isBraced(attacker);
  return sheet.is === 'hero' && sheet.scores.str < 15 && !isSteady;
}

/** One Constitution save covers everything that a weapon does to the senses. */
function assailSenses(play: Play, attacker: Combatant, target: Combatant, item: Weapon | Explosive, dc: number): void {
  const stuns = is(item, 'stunning') && isNoLargerThan(target, 'medium');
  const isWardedOff = item.damageType === 'poison' && hasKnack(target, 'shieldsEyes');
  const dulled = is(item, 'blinding') && !isWardedOff ? 'blinded' : is(item, 'deafening') && 'deafened';
  if (target.now.status === 'dead' || isVehicle(target) || (!stuns && !dulled)) return;
  if (
    rollSave(play, target, { ability: 'con', dc, cause: item.name, against: stuns ? 'stunned' : dulled || undefined })
      .success
  )
    return;
  const from = { source: attacker.id, cause: item.name };
  const briefly = { ...from, ends: endOfNextTurn(target) };
  const forAMinute = {
    ...from,
    ends: endOfNextTurn(target, ROUNDS_IN_MINUTE),
    saveEnds: { ability: 'con' as const, dc },
    ...(dulled === 'deafened' && { note: OFF_BALANCE }),
  };
  if (stuns) inflict(play, target, { feature: 'stunned', ...briefly });
  // A flashbang's ringing passes with its stun.
  if (dulled) inflict(play, target, { feature: dulled, ...(is(item, 'stunning') ? briefly : forAMinute) });
}

function assailing(name: string, summary: string, leads: (item: Weapon | Explosive) => boolean = () => true): Feature {
  return property(name, summary, {
    onHit: ({ play, self, target, attack: { weapon } }) =>
      leads(weapon) && assailSenses(play, self, target, weapon, weapon.printed?.saveDc ?? weaponDc(self)),
    onBlast({ play, self, explosive, caught, dc }) {
      if (leads(explosive)) for (const { who } of caught) assailSenses(play, self, who, explosive, dc);
    },
  });
}

const doesNotStun = (item: Weapon | Explosive): boolean => !is(item, 'stunning');

/** The properties that act by themselves. The others are read where they matter: `light` by off-hand attacks, `burst` by bursts. */
export const properties: Feature[] = [
  property('Awkward', 'Speed −10 ft, and disadvantage on Dexterity saves and Acrobatics.', {
    speed: ({ self }) => isHero(self) && bonus(-10),
    save: ({ ability }) => ability === 'dex' && disadvantage(),
    check: ({ skill }) => skill === 'acrobatics' && disadvantage(),
  }),
  property('Heavy', 'Disadvantage below Strength 15, unless it is a firearm, braced and fired from a standstill.', {
    attack: ({ attack }) => isTooHeavy(attack) && disadvantage(),
  }),
  property('Improvised', 'Disadvantage without training in improvised equipment.', {
    attack: ({ self }) => !isTrainedIn(self, 'improvised') && disadvantage(),
  }),
  property('Shot', 'Advantage within 30 ft.', { attack: ({ attack }) => attack.feet <= 30 && advantage() }),
  property('Slow-Firing', 'One attack a turn.', {
    restrict: ({ self, attack }) =>
      isTurnOf(self) &&
      self.now.spent.attacks.includes(attack.gear.id) &&
      `The ${attack.weapon.name} fires only once a turn.`,
  }),
  property('Stationary', 'Fired from the ground or a rest.', {
    restrict: ({ self, attack }) =>
      !isBraced(self) && `The ${attack.weapon.name} needs a rest: drop Prone, or stand at a low wall.`,
  }),
  property('Unreliable', 'Jams on a critical miss.', {
    onMiss({ play, self, attack, criticalMiss }) {
      if (!criticalMiss) return;
      changeGear(play, self, attack.gear.id, { jammed: true });
      tell(play, words`${self}’s ${attack.weapon.name} jams.`);
    },
  }),
  assailing('Stunning', 'A Medium or smaller target makes a Constitution save, or is Stunned through its next turn.'),
  assailing('Blinding', 'A Constitution save, or Blinded for a minute; another save ends each turn.', doesNotStun),
  assailing(
    'Deafening',
    'A Constitution save, or Deafened with disadvantage on Dexterity checks for a minute; another save ends each turn.',
    doesNotStun,
  ),
];
