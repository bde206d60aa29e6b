import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import type { Explosive, Gear, Weapon } from '../../model/index.ts';
import type { Plan } from '../attacks/plan.ts';
import { isTrainedIn, weaponDc } from '../creatures/stats.ts';
import { explosivesOf, useUp } from '../gear/gear.ts';
import { spaceOf } from '../space/scene.ts';
import { caughtBy, detonate } from './explosives.ts';

/** What an attack roll needs to put a rocket into something that stands still. */
export const ROCKET_NEEDS = 10;

export const isRocketLauncher = (weapon: Weapon | Explosive): boolean =>
  weapon.is === 'weapon' && (weapon.ammo === 'rocket' || weapon.ammo === 'missile');

/** A rocket that it carries, or else the one that the launcher came with. */
export function rocketFor(who: Combatant, launcher: Weapon): { item: Explosive; gear?: Gear } | undefined {
  if (!isRocketLauncher(launcher)) return undefined;
  const own = who.world.content.items.get(launcher.payload ?? '');
  return (
    explosivesOf(who).find(({ item }) => item.kind === 'rocket') ??
    (own?.is === 'explosive' ? { item: own } : undefined)
  );
}

/** A rocket goes off where it strikes, and one that misses flies on. Whoever it strikes has no time to dive. */
export function launchRocket(play: Play, { attack, place }: Plan, struck: Combatant | boolean): void {
  const { attacker, weapon } = attack;
  const rocket = rocketFor(attacker, weapon);
  if (!rocket) return;
  if (rocket.gear) useUp(play, attacker, rocket.gear.id);
  if (!struck) {
    tell(play, words`The rocket flies past.`);
    return;
  }
  const pinned = struck === true ? undefined : struck;
  const { at, height } = pinned ? spaceOf(pinned) : place;
  const dc = weapon.printed?.saveDc ?? weaponDc(attacker, isTrainedIn(attacker, weapon.category));
  detonate(play, attacker, { explosive: rocket.item, dc }, at, {
    pinned,
    height,
    caught: caughtBy(attacker, pinned?.id ?? at),
  });
}
