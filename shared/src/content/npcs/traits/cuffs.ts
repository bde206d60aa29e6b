import type { Bearer } from '../../../engine/features/feature.ts';
import { disadvantage } from '../../../engine/modifiers.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant } from '../../../engine/world.ts';
import { bondsOn } from '../../../rules/attacks/restraints.ts';
import { inflict } from '../../../rules/creatures/effects.ts';
import { is } from '../../../rules/gear/gear.ts';
import { rollSave } from '../../../rules/rolls/checks.ts';
import { type Refusal, unless } from '../../../rules/rule.ts';
import { choose } from '../../common/steps.ts';
import { effect, figured, leftToGm, type Trait } from './define.ts';
import { notHolding } from './holds.ts';

const cuffed = effect('Cuffed', 'Disadvantage on attacks. The GM adds it to checks that take hands.', {
  automated: false,
  obvious: true,
  attack: disadvantage,
});

const tethered = effect(
  'Cuffed Fast',
  'Stays within 5 ft of what it is cuffed to. Two-handed and off-hand attacks have disadvantage.',
  {
    obvious: true,
    tether: 5,
    attack: ({ attack: { gear, weapon, timing } }) =>
      (gear.hands === 2 || is(weapon, 'two-handed') || timing === 'off-hand') && disadvantage(),
  },
);

const WAYS = [
  { id: 'hands', label: 'Wrist to wrist' },
  { id: 'anchor', label: 'To an object' },
  { id: 'officer', label: 'To the officer' },
] as const;

export const cannotCuff = (use: { self: Combatant; target?: Combatant }): Refusal =>
  notHolding(use) ?? (use.target && unless(!bondsOn(use.target), `${use.target.name} is already bound.`));

export function cuff(play: Play, bearer: Bearer, target: Combatant, dc: number): void {
  if (rollSave(play, target, { ability: 'str', dc, cause: bearer.feature.name }).success) return;
  const way = choose(play, bearer, `How is ${target.name} cuffed?`, WAYS)?.id ?? 'hands';
  const held = {
    hands: { feature: cuffed.id },
    anchor: { feature: tethered.id, anchor: target.now.at },
    officer: { feature: tethered.id, source: bearer.self.id },
  }[way];
  const handcuffs = play.content.items.get('handcuffs');
  inflict(play, target, { ...held, bonds: handcuffs?.is === 'kit' ? handcuffs.bonds : undefined });
}

/** The DCs that the book's officers have. */
export const CUFF_DCS = [12, 13] as const;

export const cuffEm = (dc: (typeof CUFF_DCS)[number]): Trait =>
  figured(
    [dc],
    leftToGm(
      'Cuff ’Em',
      `In place of an attack, cuffs someone it has Grappled, but for a DC ${dc} Strength save. The GM judges which checks take hands.`,
      {
        optional: true,
        brings: [cuffed, tethered],
        use: {
          cost: 'action',
          asAttack: true,
          target: { is: 'creature', range: 5 },
          check: cannotCuff,
          run: ({ play, target, ...bearer }) => target && cuff(play, bearer, target, dc),
        },
      },
    ),
  );
