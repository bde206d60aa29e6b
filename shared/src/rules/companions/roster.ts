import type { Feature } from '../../engine/features/feature.ts';
import { featuresOf } from '../../engine/features/hooks.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, statBlockOf } from '../../engine/world.ts';
import { companionId, type Id, leavingRoom, type NpcSheet } from '../../model/index.ts';
import { settle } from '../creatures/effects.ts';
import { maxHpOf } from '../creatures/stats.ts';
import { arrive, newCreature, npcGear, overcrowded, rosterRules } from '../gm/roster.ts';
import { heroLevel } from '../heroes/classes.ts';
import type { Refusal } from '../rule.ts';
import { lacksRoom, roomNear } from '../space/placing.ts';
import { companionOf, companionWith } from './bond.ts';

export const kindOfCompanion = (hero: Combatant): Id | undefined => {
  const sheet = companionOf(hero)?.sheet;
  return sheet?.is === 'npc' ? sheet.npc : undefined;
};

export const noRoomBeside = ({ world, now }: Combatant): Refusal =>
  overcrowded(world, now.scene, 1) ?? lacksRoom(world, now.scene, now.at, 1);

export function dismissCompanion(play: Play, hero: Combatant): void {
  const companion = companionOf(hero);
  if (companion) rosterRules.remove.run(play, { do: 'remove', target: companion.id });
}

/** A living companion comes to its hero's scene, if there is room. */
export function bringCompanion(play: Play, hero: Combatant): void {
  const companion = companionOf(hero);
  if (!companion || companion.now.status === 'dead' || companionWith(hero) || noRoomBeside(hero)) return;
  rosterRules['add-hero'].run(play, { do: 'add-hero', scene: hero.now.scene, hero: companion.id, near: hero.now.at });
}

const nameFor = (hero: Combatant, kind: string): string =>
  `${leavingRoom(hero.name.split(' ')[0] ?? '', kind.length + 3)}’s ${kind}`;

/**
 * Brings a hero's companion in step with the hero's sheet: it arrives, grows, changes kind or leaves. Its wounds stay.
 * A hero who could have several keeps the present one, unless `wanted` names another.
 */
export function fitCompanion(play: Play, hero: Combatant, wanted = kindOfCompanion(hero)): void {
  const features = featuresOf(hero).map(({ feature }): Feature => feature);
  const kinds = features.filter(({ companion }) => companion);
  const kind = kinds.find(({ id }) => id === wanted) ?? kinds[0];
  if (!kind?.companion) {
    dismissCompanion(play, hero);
    return;
  }
  const {
    hitDie,
    block: { icon, ...block },
  } = kind.companion(hero);
  const taught = features.flatMap(({ teaches = [] }) => teaches.map(({ id }) => id));
  const id = companionId(hero.id);
  const sheet: NpcSheet = {
    id,
    is: 'npc',
    npc: kind.id,
    custom: { ...block, traits: [...new Set([...block.traits, ...taught])] },
    hitDice: { count: heroLevel(hero), sides: hitDie },
  };
  const looks = { name: nameFor(hero, block.name), icon, gear: npcGear(play, block) };
  const companion = companionOf(hero);
  if (!companion) {
    if (noRoomBeside(hero)) return;
    const { scene, side, at } = hero.now;
    arrive(play, newCreature({ ...looks, id, scene, side, at: roomNear(play, scene, at, 1), hp: block.hp }), sheet);
    return;
  }
  const [wounds, isSameKind] = [maxHpOf(companion) - companion.now.hp, statBlockOf(companion)?.id === block.id];
  play.put('sheets', sheet);
  const hp = companion.now.hp > 0 ? Math.max(1, maxHpOf(companion) - wounds) : 0;
  const hitDiceSpent = Math.min(companion.now.hitDiceSpent, heroLevel(hero));
  const changes = { hp, hitDiceSpent, ...(!isSameKind && { ...looks, height: undefined, mode: undefined }) };
  play.change(companion, (it) => Object.assign(it, changes));
  settle(play, companion);
}
