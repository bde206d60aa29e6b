import type { Cost } from '../../engine/features/activation.ts';
import { featuresOf } from '../../engine/features/hooks.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, maybeCombatant, statBlockOf } from '../../engine/world.ts';
import type { CommandOf, Id } from '../../model/index.ts';
import { outOfUses } from '../creatures/use-counts.ts';
import { is, UNARMED, weaponsOf } from '../gear/gear.ts';
import { cannot } from '../turns/economy.ts';
import { isFighting } from '../turns/encounter.ts';
import type { Declaration } from './plan.ts';

/** Stands in `spent.attacks` for a grapple, shove, trip or disarm, which can replace any attack. */
export const SPECIAL = 'special';

/** These stand there for a throw and for suppressive fire, which fill only a slot that names them. */
export const GRENADE = 'grenade';
export const SUPPRESS = 'suppress';

const isWeaponOption = (who: Combatant, option: Id): boolean =>
  ['any', 'melee', 'ranged', UNARMED].includes(option) ||
  !!statBlockOf(who)?.attacks.some((attack) => attack.is === 'weapon' && attack.id === option);

function fitsRoutine(who: Combatant, attacks: readonly Id[], routine: readonly (readonly Id[])[]): boolean {
  const [attack, ...rest] = attacks;
  if (attack === undefined) return true;
  if (attacks.length > routine.length) return false;
  const kind = weaponsOf(who).find(({ gear }) => gear.id === attack)?.item.kind;
  const allows = (option: Id): boolean => {
    if (option === attack) return true;
    if (attack === GRENADE || attack === SUPPRESS) return false;
    return attack === SPECIAL ? isWeaponOption(who, option) : option === 'any' || option === kind;
  };
  // Trying slots that are alike in every order would take a long routine millions of steps.
  const isRepeat = (index: number): boolean => index > 0 && `${routine[index]}` === `${routine[index - 1]}`;
  return routine.some(
    (slot, index) => !isRepeat(index) && slot.some(allows) && fitsRoutine(who, rest, routine.toSpliced(index, 1)),
  );
}

export const routinesOf = (who: Combatant): readonly (readonly (readonly Id[])[])[] => [
  ...(statBlockOf(who)?.multiattack ?? []),
  ...featuresOf(who).flatMap((bearer) => bearer.feature.routines?.(bearer) ?? []),
];

/** Whether this attack would be a further one of the Attack action already under way. */
export function continuesAttack(who: Combatant, attack: Id): boolean {
  const { attacks } = who.now.spent;
  if (attacks.length === 0) return false;
  return routinesOf(who).some((routine) => fitsRoutine(who, [...attacks, attack], routine));
}

export function attackCost(who: Combatant, attack: Id): Cost {
  if (!continuesAttack(who, attack)) return 'action';
  return (
    featuresOf(who)
      .map((bearer) => bearer.feature.furtherAttackCost?.(bearer))
      .find(Boolean) || 'free'
  );
}

/** An attack that a feature allows apart from the Attack action. */
interface Granted {
  by: Id;
  cost: Cost;
}

export const grantsFor = (who: Combatant, gear: Id, target?: Combatant): Granted[] =>
  featuresOf(who).flatMap((bearer) => {
    const cost = bearer.feature.grantsAttack?.({ ...bearer, gear, target });
    return cost && !cannot(who, cost) && !outOfUses(who, bearer.feature) ? { by: bearer.feature.id, cost } : [];
  });

/** The one that is declared, or one that costs nothing. Failing those, the Attack action goes first while it lasts. */
export function grantFor(
  who: Combatant,
  { with: gear, target: aim, using = [] }: CommandOf<'attack'>,
): Granted | undefined {
  const grants = grantsFor(who, gear, typeof aim === 'string' ? maybeCombatant(who.world, aim) : undefined);
  return (
    grants.find(({ by }) => using.includes(by)) ??
    grants.find(({ cost }) => cost === 'free') ??
    grants.find(() => cannot(who, attackCost(who, gear)))
  );
}

/** A special attack can replace any granted attack that could have been an unarmed strike. */
export function grantForSpecial(who: Combatant, target: Id): Granted | undefined {
  const grants = grantsFor(who, UNARMED, maybeCombatant(who.world, target));
  return grants.find(({ cost }) => cost === 'free') ?? grants.find(() => cannot(who, attackCost(who, SPECIAL)));
}

export function declarationOf(who: Combatant, command: CommandOf<'attack' | 'off-hand'>): Declaration {
  if (command.do === 'off-hand') return { ...command, timing: 'off-hand' };
  const grant = grantFor(who, command);
  return grant ? { ...command, timing: 'extra', grantedBy: grant.by } : command;
}

export function countAttack(play: Play, who: Combatant, attack: Id): void {
  if (!isFighting(who)) return;
  const isLight = weaponsOf(who).some(({ gear, item }) => gear.id === attack && is(item, 'light'));
  const isNewAction = !continuesAttack(who, attack);
  play.change(who, ({ spent }) => {
    // An earlier action's throw or field of fire is no part of this one's routine.
    if (isNewAction) spent.attacks = spent.attacks.filter((made) => made !== GRENADE && made !== SUPPRESS);
    spent.attacks.push(attack);
    if (isLight) spent.light = [...(spent.light ?? []), attack];
  });
}
