import { featuresOf } from '../../engine/features/hooks.ts';
import { totalOf } from '../../engine/modifiers.ts';
import { tell, words } from '../../engine/narration.ts';
import type { System } from '../../engine/packs.ts';
import type { Play } from '../../engine/play.ts';
import { armorOf, type Combatant, isHero, partyIn, type World } from '../../engine/world.ts';
import { type Condition, type Effect, type Term, titleOf } from '../../model/index.ts';
import { isImmuneTo, settle } from '../creatures/effects.ts';
import { abilityModifier } from '../creatures/stats.ts';
import { bulkOfSpares } from '../desk/ammunition.ts';
import { isOn } from '../desk/options.ts';
import { plainItemOf } from '../gear/gear.ts';

const CAUSE = 'too much bulk';

export const bulkSystem: System = {
  id: 'bulk',
  name: 'Bulk',
  summary: 'A hero who carries more bulk than 5 + Strength modifier is Encumbered, and past twice that, Restrained.',
};

export const countsBulk = (world: World): boolean => isOn(world, bulkSystem.id);

export const bulkTerms = (who: Combatant): Term[] =>
  [armorOf(who), ...who.now.gear.map((gear) => plainItemOf(who, gear))]
    .flatMap((item) => (item?.bulk ? { label: item.name, value: item.bulk } : []))
    .concat(bulkOfSpares(who));

export const bulkLimitTerms = (who: Combatant): Term[] => [
  { label: 'Base', value: 5 },
  { label: 'Strength', value: abilityModifier(who, 'str') },
  ...featuresOf(who).flatMap(({ feature: { name, carriesMore } }) =>
    carriesMore ? { label: name, value: typeof carriesMore === 'number' ? carriesMore : carriesMore(who) } : [],
  ),
];

function weighDown(play: Play, who: Combatant, condition: Condition, timesTheLimit: number): void {
  const isFromBulk = ({ feature, cause }: Effect): boolean => feature === condition && cause === CAUSE;
  const isDue =
    countsBulk(play) &&
    totalOf(bulkTerms(who)) > timesTheLimit * Math.max(0, totalOf(bulkLimitTerms(who))) &&
    !isImmuneTo(who, condition);
  if (isDue === who.now.effects.some(isFromBulk)) return;
  const others = who.now.effects.filter((effect) => !isFromBulk(effect));
  const effects = isDue ? [...others, { feature: condition, cause: CAUSE }] : others;
  play.change(who, (it) => Object.assign(it, { effects }));
  tell(play, words`${who} is ${isDue ? '' : 'no longer '}${titleOf(condition)} by ${CAUSE}.`);
  settle(play, who);
}

/** Any command can change what a hero carries, or can carry. */
export function settleBulk(play: Play): void {
  for (const who of partyIn(play).filter(isHero)) {
    weighDown(play, who, 'encumbered', 1);
    weighDown(play, who, 'restrained', 2);
  }
}
