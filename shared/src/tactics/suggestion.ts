import { type Combatant, combatant, type World } from '../engine/world.ts';
import { applyChanges, type CreatureCommand, type Id, inScene, type StatBlock } from '../model/index.ts';
import { isRunning } from '../rules/chase/record.ts';
import { advisingOnly } from './answers.ts';
import { type Account, accountOf } from './describe.ts';
import { PLANS, type PlanKind, readFight, type Wishes } from './reading.ts';
import { middlingDice, Rehearsal } from './rehearsal.ts';
import { rolesOf } from './roles.ts';
import { Tactician } from './tactician.ts';
import { turnOf } from './turn.ts';

export interface SuggestedStep extends Account {
  command: CreatureCommand;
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

function rehearseTurn(tactician: Tactician, who: Combatant, wishes: Wishes): SuggestedStep[] {
  const rehearsal = new Rehearsal(
    withoutTraps(who),
    who.now.scene,
    middlingDice(ORDINARY_FACE),
    advisingOnly(tactician.survey, who),
  );
  const double = combatant(rehearsal, who.id);
  const steps: SuggestedStep[] = [];
  for (const deed of turnOf(tactician, double, wishes)) {
    steps.push({ ...accountOf(double, deed), command: deed.command });
    rehearsal.perform(deed.command);
  }
  return steps;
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
