import { type Combatant, combatant } from '../engine/world.ts';
import { centreOf, spaceAt } from '../geometry/grid.ts';
import {
  type CommandOf,
  type Hazard,
  type Id,
  listed,
  type Point,
  type Square,
  titleOf,
  withArticle,
} from '../model/index.ts';
import { blastOf, planThrow } from '../rules/areas/explosives.ts';
import { blastAt, exposedTo } from '../rules/areas/hazards.ts';
import { planField } from '../rules/areas/suppression.ts';
import { describeDamage, planDamage } from '../rules/attacks/damage-plan.ts';
import { oddsOf } from '../rules/attacks/odds.ts';
import { planAttack } from '../rules/attacks/plan.ts';
import { declarationOf } from '../rules/attacks/routines.ts';
import { previewGround } from '../rules/chase/contests.ts';
import { runningChaseIn } from '../rules/chase/record.ts';
import { usableBy } from '../rules/creatures/uses.ts';
import { carriedBy } from '../rules/gear/gear.ts';
import { budgetOf } from '../rules/movement/budget.ts';
import { afterPath, groundFor } from '../rules/movement/footing.ts';
import { moverOf, spaceOf } from '../rules/space/scene.ts';
import type { Deed } from './reading.ts';

/** What a step looks like on the map. */
export type Sketch =
  | { is: 'path'; from: Square; path: Square[] }
  | { is: 'line'; from: Point; to: Point; label: string }
  | { is: 'blast'; hazard: Hazard }
  | { is: 'field'; outline: Point[] };

export interface Account {
  text: string;
  /** Its odds, or whom it catches. */
  detail?: string;
  sketch?: Sketch;
}

const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

const nameOf = (who: Combatant, id: Id): string => combatant(who.world, id).name;

const gearName = (who: Combatant, id: Id | undefined): string =>
  carriedBy(who).find(({ gear }) => gear.id === id)?.item.name ?? 'weapon';

const lineTo = (who: Combatant, target: Id | Square, label: string): Sketch => ({
  is: 'line',
  from: centreOf(spaceOf(who)),
  to: centreOf(typeof target === 'string' ? spaceOf(combatant(who.world, target)) : spaceAt(target)),
  label,
});

function catches({ world, now }: Combatant, hazard: Hazard): string {
  const caught = exposedTo(world, now.scene, hazard).filter((other) => !other.now.hidden);
  return `Catches ${listed(caught.map(({ name }) => name)) || 'nobody'}`;
}

function move(who: Combatant, { path }: CommandOf<'move'>, purpose = ''): Account {
  const [mover, budget] = [moverOf(who), budgetOf(who)];
  const ground = groundFor(mover, budget);
  const left = afterPath(ground, mover.now.at, path, budget);
  return { text: `Move ${budget.feet - left.feet} ft ${purpose}`, sketch: { is: 'path', from: mover.now.at, path } };
}

function attack(who: Combatant, command: CommandOf<'attack' | 'off-hand'>): Account {
  const { attack, modifiers, defense, mode, cover } = planAttack(who, declarationOf(who, command));
  const chance = percent(oddsOf(modifiers, defense ?? 10).chance);
  const verb = attack.isMelee ? 'Attack' : attack.weapon.kind === 'melee' ? 'Throw at' : 'Shoot';
  const options = attack.using.map((id) => who.world.content.features.get(id)?.name ?? titleOf(id));
  const notes = [
    `${chance} to hit`,
    describeDamage(planDamage(attack, mode)),
    cover.grade !== 'none' && `${cover.grade} cover`,
    command.do === 'off-hand' && 'off hand',
    ...options,
  ];
  return {
    text: `${verb} ${attack.target?.name} with the ${attack.weapon.name}`,
    detail: notes.filter(Boolean).join(' · '),
    sketch: lineTo(who, command.target, chance),
  };
}

function use(who: Combatant, { feature: id, target, also = [], choices = [] }: CommandOf<'use'>): Account {
  const { name = id, summary: detail, use } = usableBy(who, (feature) => feature.id === id)[0]?.feature ?? {};
  const named = typeof target === 'string' && (target !== who.id || also.length > 0) ? [target, ...also] : [];
  const picked = use?.menus?.[0]?.options.find((option) => choices.includes(option.id));
  const text = `Use ${name}${picked ? ` (${picked.label})` : ''}${named.length > 0 ? ` on ${listed(named.map((one) => nameOf(who, one)))}` : ''}`;
  if (!target || target === who.id) return { text, detail };
  if (typeof target === 'string') return { text, detail, sketch: lineTo(who, target, name) };
  const hazard = blastAt(who.world, who.now.scene, target, { name, radius: use?.target?.radius ?? 0 });
  return { text, detail: catches(who, hazard), sketch: { is: 'blast', hazard } };
}

function gainGround(who: Combatant, { option: id, targets: [target] = [] }: CommandOf<'gain-ground'>): Account {
  const option = runningChaseIn(who.world, who.now.scene).complication.options.find((one) => one.id === id);
  const preview = option && previewGround(who, option, target ? combatant(who.world, target) : undefined);
  const { opponent, odds } = preview ?? {};
  return {
    text: `Gain Ground${opponent ? ` on ${opponent.name}` : ''}: ${option?.name}`,
    detail: odds && `${percent(odds.gain)} to gain a point · ${percent(odds.botch)} to botch`,
  };
}

const PLAIN: Partial<Record<Deed['command']['do'], string>> = {
  stand: 'Stand up',
  'use-door': 'Open the door',
  'put-out': 'Beat out the flames',
  escape: 'Try to break free',
  'second-wind': 'Take a Second Wind',
  'get-out': 'Get out of the vehicle',
  'take-wheel': 'Take the wheel',
  search: 'Search for opponents',
  brace: 'Brace for the next complication',
};

/** A deed in words, before it is done. */
export function accountOf(who: Combatant, { command, purpose }: Deed): Account {
  switch (command.do) {
    case 'move':
      return move(who, command, purpose);
    case 'shift':
      return { text: `Move ${command.feet} ft ${purpose}` };
    case 'attack':
    case 'off-hand':
      return attack(who, command);
    case 'throw': {
      const plan = planThrow(who, command.with, command.target, command.launcher);
      const at = typeof command.target === 'string' ? combatant(who.world, command.target).now.at : command.target;
      const { hazard } = blastOf(who, plan, at);
      const text = `${command.launcher ? 'Launch' : 'Throw'} ${withArticle(plan.explosive.name)}`;
      return { text, detail: catches(who, hazard), sketch: { is: 'blast', hazard } };
    }
    case 'suppress': {
      const { hazard, outline } = planField(who, command);
      const text = `Lay down suppressive fire with the ${gearName(who, command.with)}`;
      return { text, detail: catches(who, hazard), sketch: { is: 'field', outline } };
    }
    case 'use':
      return use(who, command);
    case 'gain-ground':
      return gainGround(who, command);
    case 'change-speed':
      return { text: `Go up to ${command.speed} speed` };
    case 'reload':
      return { text: `Reload the ${gearName(who, command.with)}` };
    case 'clear-jam':
      return { text: `Clear the jammed ${gearName(who, command.with)}` };
    case 'first-aid':
      return { text: `Give ${nameOf(who, command.target)} first aid` };
    default:
      return { text: PLAIN[command.do] ?? purpose ?? titleOf(command.do) };
  }
}
