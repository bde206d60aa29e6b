import { tell, words } from '../../engine/narration.ts';
import { required, type World } from '../../engine/world.ts';
import { CAMPAIGN, campaignOf, type Id, type PackId, titleOf } from '../../model/index.ts';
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

/** Without its pack, such a creature or item would have no figures. */
function stillInUse({ state, content }: World, pack: PackId): Refusal {
  const { features = [], items = [], npcs = [] } = content.packs.get(pack) ?? {};
  const { creatures, sheets, loot, devices, copies, groups } = state;
  const stored = JSON.stringify([creatures, sheets, loot, devices, copies, groups]);
  const used = [...npcs, ...items, ...features].find(({ id }) => stored.includes(`"${id}"`));
  return used && `The campaign still has ${used.name}, from this pack. Remove it first.`;
}

export const optionRules: GmRules<'set-pack' | 'set-system'> = {
  'set-pack': {
    check: (world, { pack, on }) => (on ? undefined : stillInUse(world, pack)),
    run(play, { pack, on }) {
      const its = on ? [] : (play.content.packs.get(pack)?.systems ?? []);
      keepingHealth(play, () =>
        play.update('campaigns', CAMPAIGN, (it) => {
          it.packs = switched(it.packs, pack, on);
          it.systems = (it.systems ?? []).filter((system) => !its.some(({ id }) => id === system));
        }),
      );
      tell(play, words`The GM turns ${on ? 'on' : 'off'} the ${pack} pack.`, null);
    },
  },

  'set-system': {
    check: ({ content }, { system }) => unless(content.systems.has(system), 'There is no such optional rule.'),
    run(play, { system, on }) {
      const { name } = required(play.content.systems.get(system), 'There is no such optional rule.');
      keepingHealth(play, () =>
        play.update('campaigns', CAMPAIGN, (it) => Object.assign(it, { systems: switched(it.systems, system, on) })),
      );
      tell(play, words`The GM turns ${on ? 'on' : 'off'} ${name}.`, null);
    },
  },
};
