import type { Harm, Peril } from '../../../../model/index.ts';
import { definePeril, hurts, span } from '../../../perils/define.ts';

const [hazard, trap] = [definePeril('hazard'), definePeril('trap')];

const held = (name: string, dc: number): Harm => ({ bonds: { name, dcs: { athletics: dc } } });

const SINKING: Harm = { ...held('Quicksand', 10), sinks: '1d4' };
const BY_HAND = { disable: 15, skill: 'sleight-of-hand' } as const;

export const places: Peril[] = [
  hazard('Briar Growth', {
    trigger: { by: 'each-step', feet: 10 },
    effect: {
      difficult: true,
      harm: hurts('1d10', 'piercing'),
      save: { ability: 'dex', dc: 13, success: 'resists' },
      ifFailed: held('Briars', 13),
    },
    resolution: {
      text: 'A patch has Defense 13 and 20 hit points, and takes double from slashing.',
      remains: 'itself',
    },
  }),
  hazard('Frigid Water', {
    trigger: { text: 'Water near freezing, to the waist or deeper.', by: 'step', feet: 20 },
    effect: {
      spares: 'cold-proof',
      stages: [{ after: { ...span(0, 'minute'), hardy: true }, symptoms: { text: 'The cold bites.' } }],
      bouts: [{ every: span(1, 'minute'), fromStage: 1, roll: { ability: 'con', dc: 10 }, harm: { exhaustion: 1 } }],
    },
    resolution: { remains: 'itself', endsOnLeaving: true },
  }),
  hazard('Quicksand', {
    trigger: { text: 'Bare, sandy ground.', by: 'step', feet: 10, detect: 13 },
    effect: { stages: [{ harm: SINKING, symptoms: {} }], bouts: [{ every: 'turn', harm: SINKING }] },
    resolution: { remains: 'itself', endsOnLeaving: true },
  }),
  trap('Collapsing Roof', {
    trigger: { text: 'A wire that pulls out the props.', by: 'step', feet: 10, detect: 10 },
    effect: { save: { ability: 'dex', dc: 15, success: 'halves' }, harm: hurts('4d10', 'bludgeoning') },
    resolution: { ...BY_HAND, remains: 'rubble' },
  }),
  trap('Falling Net', {
    trigger: { text: 'A wire that lets a net drop.', by: 'step', feet: 10, detect: 10 },
    effect: {
      harm: { bonds: { name: 'Net', dcs: { athletics: 10 }, cuttable: true } },
      save: { ability: 'str', dc: 10, success: 'resists' },
      ifFailed: { condition: 'prone' },
    },
    resolution: BY_HAND,
  }),
  trap('Gravity Rune', {
    trigger: { text: 'A painted sign that turns gravity over, and back.', by: 'nearing', detect: 13 },
    effect: { radius: 30, rounds: 10, save: { ability: 'dex', dc: 15, success: 'avoids' }, harm: { fall: 20 } },
    resolution: { text: 'Defacing the rune destroys it.', remains: 'itself' },
  }),
  trap('Hidden Pit', {
    trigger: { text: 'A false floor that nobody has walked on.', by: 'step', detect: 15 },
    effect: { harm: { fall: 20 } },
    resolution: { text: 'Ten minutes’ work shores up the cover.', remains: 'itself' },
  }),
  trap('Poison Needle', {
    trigger: { text: 'A sprung needle inside a lock.', by: 'door', detect: 20 },
    effect: {
      harm: {
        damage: [
          { dice: '1', type: 'piercing' },
          { dice: '2d10', type: 'poison' },
        ],
      },
      save: { ability: 'con', dc: 15, success: 'resists' },
      stages: [{ symptoms: { conditions: ['sickened'] } }],
    },
    resolution: { ...BY_HAND, lasts: span(1, 'hour') },
  }),
];
