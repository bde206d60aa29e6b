import { featuresHaving } from '../../engine/features/hooks.ts';
import { type Combatant, combatant } from '../../engine/world.ts';
import type { CommandOf, Id } from '../../model/index.ts';
import { cannotOffHand, optionsFor } from '../../rules/attacks/attack-action.ts';
import { planDamage } from '../../rules/attacks/damage-plan.ts';
import { oddsOf } from '../../rules/attacks/odds.ts';
import { BURST, type Plan, planAttack, sweepsOf, sweptBy } from '../../rules/attacks/plan.ts';
import { costOf } from '../../rules/commands.ts';
import { areAllies, spaceOf } from '../../rules/space/scene.ts';
import { cannot } from '../../rules/turns/economy.ts';
import { vehicleOf } from '../../rules/vehicles/crew.ts';
import { refusalTo } from '../legality.ts';
import { averageDamage, chanceOf } from '../matchups.ts';
import { remembered } from '../memory.ts';
import type { Choice, Reading } from '../reading.ts';
import { type Arms, type Shot, Vantage } from '../vantage.ts';

type Strike = CommandOf<'attack' | 'off-hand'>;

/** What hulls and motion leave of a shot's chance. The rules are asked, since a survey knows nothing of vehicles. */
function joltOf({ who, tactician: { appraisals, matchups } }: Reading, { foe, matchup }: Shot): number {
  const stateOf = (one: Combatant): string => `${matchups.profileOf(one).key} ${vehicleOf(one)?.now.helm?.speed}`;
  return remembered(appraisals, `${stateOf(who)}|${matchup.gear}|${stateOf(foe.who)}`, () => {
    const { modifiers, defense = matchup.defense, cover } = planAttack(who, { with: matchup.gear, target: foe.who.id });
    return cover.grade === 'total' ? 0 : oddsOf(modifiers, defense).chance / chanceOf(matchup);
  });
}

/** How many opponents it would give up hitting, to spare one ally. */
const FRIENDLY_FIRE = 1.5;

/** How many times one shot's worth an attack has, given whoever else it falls on. */
function spreadOf(who: Combatant, { foe, matchup }: Shot): number {
  if (sweepsOf(who, matchup.weapon).length === 0) return 1;
  return sweptBy(planAttack(who, { with: matchup.gear, target: foe.who.id }))
    .filter(({ now }) => now.status === 'up' && !now.helm)
    .reduce((spread, other) => spread + (areAllies(who, other) ? -FRIENDLY_FIRE : Number(!other.now.hidden)), 1);
}

/** Every attack that it can pay for from where it stands, the further ones of a Multiattack among them. */
export function attackChoices(reading: Reading, arms: Arms): Choice[] {
  const { who } = reading;
  const payable = new Map<string, boolean>();
  const dependsOnTarget = featuresHaving(who, 'grantsAttack').length > 0;
  const isPayable = (command: Strike): boolean =>
    remembered(
      payable,
      dependsOnTarget ? `${command.with} ${command.target}` : command.with,
      () => !cannot(who, costOf(who, command) ?? 'free'),
    );
  const mayOffHand = !!who.now.spent.light && !who.now.spent.bonus;
  const upright = reading.allies.filter(({ now }) => now.status === 'up').map(spaceOf);
  const bodies = reading.terrain ? [...upright, ...reading.foes.map(({ space }) => space)] : [];
  return new Vantage(reading, arms).shotsFrom(spaceOf(who), bodies).flatMap((shot): Choice[] => {
    const { foe, matchup, isBurst } = shot;
    const worth = shot.worth * spreadOf(who, shot) * (who.now.aboard || foe.who.now.aboard ? joltOf(reading, shot) : 1);
    const strike = {
      by: who.id,
      with: matchup.gear,
      target: foe.who.id,
      swap: true,
      ...(isBurst && { using: [BURST] }),
    };
    const command: Strike = { do: 'attack', ...strike };
    if (!who.now.spent.action || isPayable(command)) return [{ plan: 'attack', worth, command }];
    const isOffHand = mayOffHand && !cannotOffHand(who, matchup.gear);
    return isOffHand ? [{ plan: 'attack', worth: worth / 2, command: { do: 'off-hand', ...strike } }] : [];
  });
}

/** What an option that acts on a hit, and changes no figure beforehand, is taken to add. */
const ON_HIT = 1.2;

function worthOf({ attack, modifiers, mode, defense }: Plan, target: Combatant): number {
  const acting = attack.using.filter((id) => {
    const feature = target.world.content.features.get(id);
    return feature?.onHit || feature?.addsToHit;
  });
  const damage = averageDamage(planDamage(attack, mode), target, attack) * ON_HIT ** acting.length;
  return oddsOf(modifiers, defense ?? 10).chance * damage;
}

/** The attack with each of its maker's options declared that makes it better. */
export function withBestOptions(who: Combatant, strike: Strike): Strike {
  const own = featuresHaving(who, 'declare').map(({ feature }) => feature.id);
  if (own.length === 0 || typeof strike.target !== 'string') return strike;
  const target = combatant(who.world, strike.target);
  const plan = planAttack(who, strike);
  let best = { strike, worth: worthOf(plan, target) };
  for (const { id } of optionsFor(plan).filter((option) => own.includes(option.id))) {
    const using: Id[] = [...(best.strike.using ?? []), id];
    const worth = worthOf(planAttack(who, { ...strike, using }), target);
    if (worth > best.worth && !refusalTo(who, { ...strike, using })) best = { strike: { ...strike, using }, worth };
  }
  return best.strike;
}
