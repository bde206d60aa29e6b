import type { Peril } from '../../model/index.ts';
import { definePeril, hurts } from './define.ts';

const trap = definePeril('trap');

export const traps: Peril[] = [
  trap('Caltrops', {
    trigger: { text: 'Spikes strewn underfoot.', by: 'step', set: 5, detect: 15 },
    effect: { harm: hurts('1d4', 'piercing'), shredsTires: true },
    resolution: { disable: 10, salvage: 'caltrops' },
  }),
  trap('Door and Window Alarm System', {
    trigger: { text: 'Sensors on an entrance.', by: 'door', set: 10, detect: 15, setupMinutes: 10 },
    effect: { alarm: 'silent' },
    resolution: { disable: 15, remains: 'itself' },
  }),
  trap('Door Gun', {
    trigger: {
      text: 'A line from the door to a shotgun’s trigger.',
      by: 'door',
      set: 13,
      detect: 20,
      setupMinutes: 10,
    },
    effect: { harm: { ...hurts('2d6', 'ballistic'), pv: 3 } },
    resolution: { text: 'From inside the room it is in plain view.', disable: 5 },
  }),
  trap('Explosive Trap', {
    trigger: { text: 'A charge wired to a sensor.', by: 'step', set: 20, detect: 20, setupMinutes: 120 },
    effect: { explosive: 'c4' },
    resolution: { disable: 20, salvage: 'c4' },
  }),
  trap('Hunting Snares', {
    trigger: { text: 'Wire loops on a game trail.', by: 'step', set: 15, detect: 15, setupMinutes: 10 },
    effect: { spares: 'all-but-small-animals', harm: hurts('1d4', 'bludgeoning') },
    resolution: { disable: 5 },
  }),
  trap('Land Mine', {
    trigger: { text: 'A mine under loose earth.', by: 'step', set: 5, detect: 20, setupMinutes: 5 },
    effect: { explosive: 'blast-mine' },
    resolution: { disable: 15, salvage: 'blast-mine' },
  }),
  trap('Nail Trap', {
    trigger: { text: 'A board of nails, points up.', by: 'step', set: 10, detect: 15, setupMinutes: 5 },
    effect: { harm: { ...hurts('1d4', 'piercing'), pv: 1 } },
    resolution: { disable: 5 },
  }),
  trap('Shell Trap', {
    trigger: { text: 'A wire that fires a shotgun shell.', by: 'step', set: 15, detect: 15, setupMinutes: 10 },
    effect: { alarm: 'loud', radius: 10, harm: { ...hurts('2d6', 'ballistic'), pv: 3 } },
    resolution: { disable: 10, salvage: 'shell-trap' },
  }),
  trap('Spiked Pit', {
    trigger: { text: 'Brush over stakes.', by: 'step', onlyUnwary: true, set: 15, detect: 13, setupMinutes: 360 },
    effect: { save: { ability: 'dex', dc: 15, success: 'halves' }, harm: hurts('2d6', 'piercing') },
    resolution: { disable: 5 },
  }),
  trap('Steel Jaw Trap', {
    trigger: { text: 'Sprung jaws under litter.', by: 'step', set: 13, detect: 13, setupMinutes: 5 },
    effect: { harm: { ...hurts('1d8', 'slashing'), bonds: { name: 'Steel Jaw Trap', dcs: { athletics: 12 } } } },
    resolution: { disable: 5, salvage: 'steel-jaw-trap' },
  }),
  trap('Trip Alarm', {
    trigger: { text: 'A line tied to something noisy.', by: 'step', set: 13, detect: 13, setupMinutes: 5 },
    effect: { alarm: 'loud' },
    resolution: { disable: 5 },
  }),
  trap('Trip Trap', {
    trigger: { text: 'A wire at shin height.', by: 'step', onlyUnwary: true, set: 10, detect: 13, setupMinutes: 10 },
    effect: {
      save: { ability: 'dex', dc: 15, success: 'avoids' },
      harm: { ...hurts('1d4', 'bludgeoning'), condition: 'prone' },
    },
    resolution: { disable: 5, remains: 'itself' },
  }),
];
