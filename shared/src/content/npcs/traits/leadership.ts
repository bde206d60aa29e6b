import type { Attack } from '../../../engine/features/facts.ts';
import type { Bearer } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import { advantage, criticalOn, extraDice } from '../../../engine/modifiers.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant } from '../../../engine/world.ts';
import { counted, type Id, idOf } from '../../../model/index.ts';
import { continuesAttack } from '../../../rules/attacks/routines.ts';
import { attempt, cannotTry } from '../../../rules/attacks/special-attacks.ts';
import { addEffect } from '../../../rules/creatures/effects.ts';
import { spendUse, usesLeft } from '../../../rules/creatures/use-counts.ts';
import { weaponsOf } from '../../../rules/gear/gear.ts';
import { type Refusal, unless } from '../../../rules/rule.ts';
import { sees } from '../../../rules/sight/sight.ts';
import { alliesOf, areAllies, cannotPick, opponentsOf } from '../../../rules/space/scene.ts';
import { cannot } from '../../../rules/turns/economy.ts';
import { type Move, type Reactor, reactWith, strikesOf, withTargets } from '../../common/orders.ts';
import { ANY_DISTANCE, choose, isInAttackAction, type Option } from '../../common/steps.ts';
import { CUFF_DCS, cannotCuff, cuff, cuffEm } from './cuffs.ts';
import { borrowed, type Details, effect, type Trait, trait } from './define.ts';
import { attacksMade } from './routines.ts';

const hears = (who: Combatant): boolean => !has(who, 'deafened');

const underOrders = effect('Orders', '+1d4 on attack rolls and saves.', {
  id: 'under-orders',
  attack: () => extraDice('1d4'),
  save: () => extraDice('1d4'),
});

export const orders = trait(
  'Orders',
  'Allies who see and hear it get +1d4 on attacks and saves. Two leaders give one die.',
  {
    brings: [underOrders],
    aura: ({ self, other }) => areAllies(self, other) && hears(other) && sees(other, self) && underOrders,
  },
);

const heartened = effect('Heartened', 'Advantage on its next attack.', { once: true, attack: advantage });

export const chosen = borrowed(
  'Chosen',
  'Critical on 19 or 20. Allies who see such a hit get advantage on their next attack.',
  {
    brings: [heartened],
    attack: () => criticalOn(19),
    onHit({ play, self, critical }) {
      if (!critical) return;
      for (const ally of alliesOf(self)) if (sees(ally, self)) addEffect(play, ally, { feature: heartened.id });
    },
  },
);

function arrestsOf(play: Play, who: Combatant): Move[] {
  return [
    {
      id: 'grapple',
      label: 'Grapple',
      targets: opponentsOf(who).filter((foe) => !cannotTry('grapple', who, foe)),
      run: (target) => attempt(play, 'grapple', who, target),
    },
    ...CUFF_DCS.filter((dc) => has(who, cuffEm(dc).id)).map(
      (dc): Move => ({
        id: 'cuff-em',
        label: cuffEm(dc).name,
        targets: opponentsOf(who).filter((target) => !cannotCuff({ self: who, target })),
        run: (target) => cuff(play, { self: who, feature: cuffEm(dc) }, target, dc),
      }),
    ),
  ];
}

function react(play: Play, asked: Reactor, moves: readonly Move[]): void {
  if (cannot(asked.self, 'reaction')) return;
  const move = choose(play, asked, `${asked.self.name} can attack with a reaction.`, withTargets(moves));
  if (move) reactWith(play, asked, move);
}

export const nervousShot = trait('Nervous Shot', 'Once initiative is rolled, a reaction fires its pistol.', {
  optional: true,
  onCombatStart: ({ play, ...bearer }) =>
    react(
      play,
      bearer,
      strikesOf(play, bearer.self).filter(({ id }) => id === 'concealed-pistol'),
    ),
});

interface Call {
  id?: Id;
  /** A gesture will do for an ally who cannot hear. */
  bySight?: boolean;
  arrests?: boolean;
}

const cannotCallOn = (leader: Combatant, ally: Combatant, { bySight }: Call): Refusal =>
  unless(areAllies(leader, ally), 'Choose an ally.') ??
  unless(hears(ally) || (bySight && sees(ally, leader)), `${ally.name} cannot hear ${leader.name}.`) ??
  cannot(ally, 'reaction');

const movesOn = (play: Play, ally: Combatant, { arrests }: Call): Move[] => [
  ...strikesOf(play, ally),
  ...(arrests ? arrestsOf(play, ally) : []),
];

/** After the leader's last attack, one prompt asks every ally who can answer. They go for its target if they can. */
function rally({ play, self, feature, attack }: Bearer & { play: Play; attack: Attack }, call: Call): void {
  const isLast = isInAttackAction(attack) && !weaponsOf(self).some(({ gear }) => continuesAttack(self, gear.id));
  if (!isLast || cannot(self, 'free') || usesLeft(self, feature) === 0) return;
  const aimed = (move: Move): Move =>
    attack.target && move.targets.includes(attack.target) ? { ...move, targets: [attack.target] } : move;
  const movesOf = (ally: Combatant): Move[] =>
    cannotCallOn(self, ally, call) ? [] : withTargets(movesOn(play, ally, call)).map(aimed);
  const optionOf = ({ id, label, targets }: Move): Option => ({
    id,
    label,
    detail: `at ${targets.map(({ name }) => name).join(' or ')}`,
  });
  const asked = alliesOf(self)
    .map((who) => ({ who, offer: feature.id, options: movesOf(who).map(optionOf) }))
    .filter(({ options }) => options.length > 0);
  const lines = [`${self.name} can have ${counted(usesLeft(self, feature), 'ally', 'allies')} attack with a reaction.`];
  const answers = play.ask({ title: feature.name, lines, asked });
  for (const [index, { who, options }] of asked.entries()) {
    const answer = answers[index];
    if (!answer?.take || usesLeft(self, feature) === 0) continue;
    // An earlier ally may have felled the target.
    const move = movesOf(who).find(({ id }) => id === (answer.with ?? options[0]?.id));
    if (move && reactWith(play, { self: who, feature }, move)) spendUse(play, self, feature);
  }
}

const callToAttack = (name: string, call: Call): Trait =>
  trait(
    name,
    `After it attacks, it calls on up to two allies. Each can ${call.arrests ? 'attack, grapple or cuff' : 'attack'} with a reaction.`,
    {
      id: call.id ?? idOf(name),
      optional: true,
      uses: { count: 2, per: 'turn' },
      // A shot that strays into an ally is a miss as well, and calls only once.
      onHit: (it) => (it.target === it.attack.target || !areAllies(it.self, it.target)) && rally(it, call),
      onMiss: (it) => rally(it, call),
      use: {
        cost: 'free',
        target: { is: 'creature', range: ANY_DISTANCE },
        check: ({ self, target }) =>
          unless(attacksMade(self) > 0, `${self.name} attacks first, and then calls on allies.`) ??
          cannotPick(self, target) ??
          (target && cannotCallOn(self, target, call)),
        run({ play, feature, target: ally }) {
          if (ally) react(play, { self: ally, feature }, movesOn(play, ally, call));
        },
      },
    },
  );

export const getEm = callToAttack('Get ’Em!', {});

export const bookEm = callToAttack('Book ’Em', { bySight: true, arrests: true });

export const command = callToAttack('Command', { id: 'npc-command', bySight: true });

const driving = (name: string, summary: string, details: Details, id = idOf(`NPC ${name}`)): Trait =>
  trait(name, summary, { id, ...details });

const AT_THE_WHEEL = 'Advantage to ram or to avoid a crash';
const STEADY = 'Allies shoot from its moving vehicle with no disadvantage';
const raising = (by: number): string => `+${by} to its vehicle’s Strength, Dexterity and Constitution`;

const sureHanded: Details = { check: ({ purpose }) => (purpose === 'ram' || purpose === 'crash') && advantage() };

export const offensiveDriving = driving('Offensive Driving', `${AT_THE_WHEEL}, and +2 to its vehicle’s Strength.`, {
  ...sureHanded,
  driving: { str: 2 },
});

export const defensiveDriving = driving('Defensive Driving', `${AT_THE_WHEEL}, and +2 to its vehicle’s Constitution.`, {
  ...sureHanded,
  driving: { con: 2 },
});

export const combatDriving = driving('Combat Driving', `${STEADY}.`, { driving: { steady: true } });

export const veteranDriving = driving(
  'Combat Driving',
  `${STEADY}; ${raising(2)}.`,
  { driving: { steady: true, str: 2, dex: 2, con: 2 } },
  'npc-combat-driving-veteran',
);

export const badassDriving = driving('Badass Driving', `${raising(4)}.`, { driving: { str: 4, dex: 4, con: 4 } });
