import type { Bearer, Feature } from '../../../../engine/features/feature.ts';
import { featuresOf, trigger } from '../../../../engine/features/hooks.ts';
import { bonus } from '../../../../engine/modifiers.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { System } from '../../../../engine/packs.ts';
import type { Play } from '../../../../engine/play.ts';
import { type Combatant, combatant, statBlockOf } from '../../../../engine/world.ts';
import { type Tier, titleOf } from '../../../../model/index.ts';
import { isRunning } from '../../../../rules/chase/record.ts';
import { doAsPart } from '../../../../rules/commands.ts';
import { regainUses, spendUse, usesLeft } from '../../../../rules/creatures/use-counts.ts';
import { needsSystem } from '../../../../rules/desk/options.ts';
import { keepingHealth, npcOf, setManner } from '../../../../rules/encounters/manner.ts';
import { dropToZero } from '../../../../rules/harm/dying.ts';
import type { GmRules } from '../../../../rules/rule.ts';
import { opponentsOf } from '../../../../rules/space/scene.ts';
import { hinderedFrom } from '../../../../rules/turns/economy.ts';
import { isFighting } from '../../../../rules/turns/encounter.ts';
import { strikesOf } from '../../../common/orders.ts';
import { choose, type Option } from '../../../common/steps.ts';
import { type Details, trait } from '../../../npcs/traits/define.ts';

const MULTIPLIERS: Record<Tier, { hp: number; xp: number }> = {
  minion: { hp: 0.5, xp: 0.25 },
  standard: { hp: 1, xp: 1 },
  elite: { hp: 1.5, xp: 1.5 },
  boss: { hp: 2, xp: 2 },
};

const LEGENDARY_ACTIONS = 3;

export const tierOf = (who: Combatant): Tier => npcOf(who).tier ?? 'standard';

type Deed = Option & { run(): unknown };

/** A trait that adds to its bearer's legendary actions. */
export interface Legendary extends Feature {
  legendary(at: Bearer & { play: Play }): Deed | false;
}

const isLegendary = (feature: Feature): feature is Legendary => 'legendary' in feature;

/** Any boss can make one attack, or search. With nothing else to do and nobody to find, it is not asked. */
function deedsOf(play: Play, self: Combatant): Deed[] {
  const attacks = strikesOf(play, self).flatMap(({ id, label, targets, run }) =>
    targets
      .filter(({ now }) => now.status === 'up')
      .map((foe) => ({ id: `${id}/${foe.id}`, label: `${label}: ${foe.name}`, run: () => run(foe) })),
  );
  const own = featuresOf(self).flatMap(
    (bearer) => (isLegendary(bearer.feature) && bearer.feature.legendary({ ...bearer, play })) || [],
  );
  const detect = { id: 'detect', label: 'Detect', run: () => doAsPart(play, self, { do: 'search', by: self.id }) };
  const all = [...attacks, ...own];
  return all.length > 0 || opponentsOf(self).some(({ now }) => now.hidden) ? [...all, detect] : [];
}

const renew = ({ play, self, feature }: Bearer & { play: Play }): void =>
  regainUses(play, self, feature, LEGENDARY_ACTIONS);

const legendaryActions = trait('Legendary Actions', 'Three a round, one at a time, as other creatures’ turns end.', {
  optional: true,
  isPool: true,
  uses: { count: LEGENDARY_ACTIONS, per: 'short-rest' },
  onCombatStart: renew,
  onTurnStart: renew,
  onOtherTurnEnd({ play, self, feature, who }) {
    const left = usesLeft(self, feature);
    const isAble = isFighting(self) && !isRunning(self) && !hinderedFrom(self, 'action');
    if (left === 0 || !isAble) return;
    const question = `${who.name}’s turn is over. ${self.name} has ${left} of ${LEGENDARY_ACTIONS} left.`;
    const deed = choose(play, { self, feature }, question, deedsOf(play, self));
    if (!deed) return;
    spendUse(play, self, feature);
    tell(play, words`${self} takes a legendary action.`);
    deed.run();
  },
});

/** A stat block that prints a tier already holds that tier's hit points. */
const tier = (id: Tier, summary: string, details: Details = {}): Feature =>
  trait(titleOf(id), summary, {
    id: `${id}-tier`,
    maxHp({ self }) {
      const { hp = 0, tier: printed = 'standard' } = statBlockOf(self) ?? {};
      return bonus(Math.max(1, Math.floor((hp * MULTIPLIERS[id].hp) / MULTIPLIERS[printed].hp)) - hp);
    },
    ...details,
  });

export const TIER_TRAITS: Record<Tier, Feature> = {
  minion: tier('minion', 'Half the hit points, and any hit that deals damage fells it.', {
    onDamaged({ play, self, damage }) {
      if (!damage.attack || self.now.status !== 'up') return;
      dropToZero(play, self, damage.nonlethal, damage.source);
      trigger(play, self, 'onDown', {});
    },
  }),
  standard: tier('standard', 'The usual hit points, and one reaction.'),
  elite: tier('elite', 'Half as many hit points again, and two reactions.', { reactions: 2 }),
  boss: tier('boss', 'Twice the hit points, two reactions, and three legendary actions a round.', {
    reactions: 2,
    includes: [legendaryActions],
  }),
};

export const tiers: System = {
  id: 'tiers',
  name: 'Tiers',
  summary: 'Make any NPC a minion, an elite or a boss with legendary actions.',
  gives(who) {
    const chosen = who.sheet.is === 'npc' && npcOf(who).tier;
    return chosen ? TIER_TRAITS[chosen] : undefined;
  },
  weighs: (npc) => MULTIPLIERS[npc.tier ?? 'standard'].xp,
};

export const tierRules: GmRules<'set-tier'> = {
  'set-tier': {
    check: (world, { target }) => needsSystem(world, tiers.id) ?? void npcOf(combatant(world, target)),
    run(play, { target, tier: chosen }) {
      const who = combatant(play, target);
      const isPlain = chosen === 'standard' && !statBlockOf(who)?.tier;
      keepingHealth(play, () => setManner(play, who, { tier: isPlain ? undefined : chosen }));
      tell(play, words`${who}’s tier is now ${titleOf(chosen)}.`, null);
    },
  },
};
