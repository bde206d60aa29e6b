import { type Combatant, combatant, type World } from '../engine/world.ts';
import { applyChanges, type CreatureCommand, type Id, inScene, type StatBlock } from '../model/index.ts';
import { isRunning } from '../rules/chase/record.ts';
import { advisingOnly } from './answers.ts';
import { type Account, accountOf } from './describe.ts';
import { refusalTo } from './legality.ts';
import { type Deed, PLANS, type PlanKind, readFight, type Wishes } from './reading.ts';
import { middlingDice, Rehearsal } from './rehearsal.ts';
import { rolesOf } from './roles.ts';
import { Survey } from './survey.ts';
import { Tactician } from './tactician.ts';
import { turnOf } from './turn.ts';

export interface SuggestedStep extends Account, Deed {
  /** Why it can no longer be done, now that an earlier step has been dropped. */
  refusal?: string;
}

/** How else the turn could go. */
export interface Alternatives {
  plans: { id: PlanKind; name: string }[];
  targets: { id: Id; name: string }[];
  roles: StatBlock['roles'];
}

const PLAN_NAMES: Record<PlanKind, string> = {
  attack: 'Attack',
  throw: 'Throw',
  suppress: 'Suppress',
  feature: 'Use a feature',
  aid: 'Give aid',
  stay: 'Stay put',
  advance: 'Advance',
  defend: 'Take cover',
};

const CHASE_PLAN_NAMES: Partial<Record<PlanKind, string>> = { advance: 'Gain Ground', defend: 'Brace' };

/** What a turn has to hold, to be one of that plan. */
const MARKS: Record<PlanKind, readonly CreatureCommand['do'][] | undefined> = {
  attack: ['attack'],
  throw: ['throw'],
  suppress: ['suppress'],
  feature: ['use'],
  aid: ['first-aid', 'second-wind', 'put-out'],
  stay: undefined,
  advance: ['move', 'shift', 'gain-ground'],
  defend: ['move', 'dodge', 'hide', 'brace'],
};

/** An ordinary roll, so that later steps are those that are likeliest to be wanted. */
const ORDINARY_FACE = 10;

/** A trap that nobody knows of must not go off in the mind's eye. */
function withoutTraps({ world, now }: Combatant): World {
  const unknown = inScene(world.state.devices, now.scene).filter(({ secret }) => secret);
  const gone = unknown.map(({ id }) => ({ kind: 'devices' as const, id, record: null }));
  return { state: applyChanges(world.state, gone), content: world.content };
}

/** The creature on a copy of the table, and a way to have it do things there. */
function doubleOf(survey: Survey, who: Combatant): { double: Combatant; take(deed: Deed): SuggestedStep } {
  const adviser = advisingOnly(survey, who);
  const rehearsal = new Rehearsal(withoutTraps(who), who.now.scene, middlingDice(ORDINARY_FACE), adviser);
  const double = combatant(rehearsal, who.id);
  return {
    double,
    take({ command, purpose }) {
      const step = { ...accountOf(double, { command, purpose }), command, purpose };
      rehearsal.perform(command);
      return step;
    },
  };
}

function rehearseTurn(tactician: Tactician, who: Combatant, wishes: Wishes): SuggestedStep[] {
  const { double, take } = doubleOf(tactician.survey, who);
  return Array.from(turnOf(tactician, double, wishes), take);
}

/** The same steps when those at some places are left out: the rest have other odds, and some may be impossible. */
export function withoutSteps(
  who: Combatant,
  steps: readonly SuggestedStep[],
  dropped: readonly number[],
): SuggestedStep[] {
  const { double, take } = doubleOf(new Survey(who.world, who.now.scene), who);
  return steps.map((step, place) => {
    if (dropped.includes(place)) return step;
    const refusal = refusalTo(double, step.command);
    return refusal ? { ...step, refusal } : take(step);
  });
}

/** The rest of its turn, short of ending it. It reads the true state, and so is for the GM alone. */
export const suggestTurn = (who: Combatant, wishes: Wishes = {}): SuggestedStep[] =>
  rehearseTurn(new Tactician(who.world, who.now.scene), who, wishes);

/** The other plans that it could carry out, and the opponents that it knows of. */
export function alternativesFor(who: Combatant, target?: Id): Alternatives {
  const tactician = new Tactician(who.world, who.now.scene);
  const isOpen = (plan: PlanKind): boolean => {
    const marks = MARKS[plan];
    if (!marks) return !isRunning(who);
    return rehearseTurn(tactician, who, { plan, target }).some(({ command }) => marks.includes(command.do));
  };
  return {
    plans: PLANS.filter(isOpen).map((id) => ({ id, name: (isRunning(who) && CHASE_PLAN_NAMES[id]) || PLAN_NAMES[id] })),
    targets: readFight(tactician, who, {}, new Set()).foes.map(({ who: { id, name } }) => ({ id, name })),
    roles: rolesOf(who),
  };
}
