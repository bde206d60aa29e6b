import { tell, words } from '../../engine/narration.ts';
import { type Combatant, combatant, recordOf, type World } from '../../engine/world.ts';
import { spaceAt } from '../../geometry/grid.ts';
import type { CommandOf } from '../../model/index.ts';
import { companionWith } from '../companions/bond.ts';
import { overcrowded, rosterRules } from '../gm/roster.ts';
import { type GmRules, type Refusal, unless } from '../rule.ts';
import { offTheMap } from '../space/scene.ts';
import { leaveCombat } from '../turns/combat.ts';
import { isTurnOf } from '../turns/encounter.ts';
import { partyOf } from './whereabouts.ts';

/** Whoever has the turn leaves a fight last, or the turn would pass to somebody who is leaving too. */
export const inLeavingOrder = (leaving: readonly Combatant[]): Combatant[] =>
  leaving.toSorted((a, b) => Number(isTurnOf(a)) - Number(isTurnOf(b)));

/** A command that is paused in the scene where they stand would run again without them. */
export function heldUp(world: World, leaving: readonly Combatant[]): Refusal {
  const prompt = Object.values(world.state.prompts).find(({ scene }) => leaving.some(({ now }) => now.scene === scene));
  return prompt && `The table is waiting in ${recordOf(world, 'scenes', prompt.scene).name}: ${prompt.title}.`;
}

function travellers(world: World, { scene, creatures }: CommandOf<'bring-party'>): Combatant[] {
  const ids = new Set(creatures ?? partyOf(world.state).map(({ id }) => id));
  return [...ids].map((id) => combatant(world, id)).filter(({ now }) => now.scene !== scene);
}

export const partyRules: GmRules<'bring-party'> = {
  'bring-party': {
    check(world, command) {
      const [party, coming] = [partyOf(world.state), travellers(world, command)];
      const stranger = coming.find((who) => !party.includes(who.now));
      return (
        offTheMap(world, command.scene, spaceAt(command.near)) ??
        unless(party.length > 0, 'There are no heroes yet. Add them to this scene instead.') ??
        unless(!stranger, `${stranger?.name} is not one of the party.`) ??
        unless(coming.length > 0, 'They are all here already.') ??
        heldUp(world, coming) ??
        overcrowded(world, command.scene, coming.length)
      );
    },
    run(play, command) {
      const { scene, near } = command;
      tell(play, words`The GM brings the party to ${recordOf(play, 'scenes', scene).name}.`, null);
      const leaving = inLeavingOrder(travellers(play, command));
      // A companion would be given a turn of its own as its hero left.
      for (const companion of leaving.flatMap((who) => companionWith(who) ?? [])) leaveCombat(play, companion);
      for (const { id } of leaving) rosterRules['add-hero'].run(play, { do: 'add-hero', scene, hero: id, near });
    },
  },
};
