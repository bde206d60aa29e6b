import { tell, words } from '../../engine/narration.ts';
import type { System } from '../../engine/packs.ts';
import type { Play } from '../../engine/play.ts';
import { combatant, required, systemsOn, type World } from '../../engine/world.ts';
import { CAMPAIGN, campaignOf, type Effect, type Id, type PackId, titleOf } from '../../model/index.ts';
import { removeEffects } from '../creatures/effects.ts';
import { keepingHealth } from '../encounters/manner.ts';
import { type GmRules, type Refusal, unless } from '../rule.ts';

const switched = <T extends Id>(all: readonly T[] = [], id: T, on: boolean): T[] =>
  [...all.filter((other) => other !== id), ...(on ? [id] : [])].sort();

export const isOn = ({ state }: World, system: Id): boolean => !!campaignOf(state).systems?.includes(system);

export const needsSystem = (world: World, system: Id): Refusal =>
  unless(
    isOn(world, system),
    `Turn on ${world.content.systems.get(system)?.name ?? titleOf(system)} in the settings first.`,
  );

/** What a rule takes with it when it is turned off: its effects, and those that they bring on. */
const effectsOf = ({ effects = [] }: System): Id[] =>
  effects.flatMap((effect) => [effect, ...(effect.brings ?? [])]).map(({ id }) => id);

/** Without its pack, such a creature or item would have no figures, and such a peril would run on unlisted. */
function stillInUse({ state, content }: World, pack: PackId): Refusal {
  const {
    features = [],
    items = [],
    npcs = [],
    vehicles = [],
    perils = [],
    systems = [],
  } = content.packs.get(pack) ?? {};
  const { creatures, sheets, loot, devices, copies, groups, stashes } = state;
  const stashed = Object.values(stashes).map(({ gear }) => gear);
  const stored = JSON.stringify([creatures, sheets, loot, devices, copies, groups, stashed]);
  const passing = systems.flatMap(effectsOf);
  const running = [
    ...Object.values(creatures).flatMap(({ effects }) => effects.map(({ ailment }) => ailment?.id)),
    ...Object.values(devices).map(({ peril }) => peril?.id),
  ];
  const used =
    perils.find(({ id }) => running.includes(id)) ??
    [...npcs, ...vehicles, ...items, ...features].find(({ id }) => !passing.includes(id) && stored.includes(`"${id}"`));
  return used && `The campaign still has ${used.name}, from this pack. Remove it first.`;
}

export function switchSystem(play: Play, system: System, on: boolean): void {
  play.update('campaigns', CAMPAIGN, (it) => Object.assign(it, { systems: switched(it.systems, system.id, on) }));
  if (on) return;
  const [effects, perils] = [effectsOf(system), (system.perils ?? []).map(({ id }) => id)];
  const isIts = ({ feature, ailment }: Effect): boolean =>
    effects.includes(feature) || (!!ailment && perils.includes(ailment.id));
  for (const creature of Object.keys(play.state.creatures).sort())
    removeEffects(play, combatant(play, creature), isIts);
  for (const { id, peril } of Object.values(play.state.devices))
    if (peril && perils.includes(peril.id)) play.remove('devices', id);
  system.onTurnedOff?.(play);
}

export const optionRules: GmRules<'set-pack' | 'set-system'> = {
  'set-pack': {
    check: (world, { pack, on }) => (on ? undefined : stillInUse(world, pack)),
    run(play, { pack, on }) {
      const its = on ? [] : (play.content.packs.get(pack)?.systems ?? []);
      keepingHealth(play, () => {
        for (const system of its) switchSystem(play, system, false);
        play.update('campaigns', CAMPAIGN, (it) => Object.assign(it, { packs: switched(it.packs, pack, on) }));
      });
      tell(play, words`The GM turns ${on ? 'on' : 'off'} the ${pack} pack.`, null);
    },
  },

  'set-system': {
    check: ({ content }, { system }) => unless(content.systems.has(system), 'There is no such optional rule.'),
    run(play, { system, on }) {
      const chosen = required(play.content.systems.get(system), 'There is no such optional rule.');
      const { name, family } = chosen;
      const rivals = systemsOn(play).filter((other) => on && family && other.family === family);
      keepingHealth(play, () => {
        for (const rival of rivals) switchSystem(play, rival, false);
        switchSystem(play, chosen, on);
      });
      tell(play, words`The GM turns ${on ? 'on' : 'off'} ${name}.`, null);
    },
  },
};
