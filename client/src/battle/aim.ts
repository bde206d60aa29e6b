import {
  blastAt,
  blastOf,
  type Combatant,
  type CommandOf,
  caughtBy,
  combatant,
  declarationOf,
  type Hazard,
  type Plan,
  planAttack,
  planField,
  planSmash,
  planThrow,
  type Ruling,
  rocketFor,
  type Smash,
  type Square,
  templateHazard,
  titleOf,
} from '@setpiece/shared';
import { useMemo } from 'react';
import { type Manoeuvre, manoeuvreAt } from '../vehicles/manoeuvres.ts';
import { useBattle } from './store.ts';
import { aimAt, rowToward, shotAt, smashAt, suppressNamed, suppressRow, throwAt } from './tools/shots.ts';
import { creatureAt, targetAt } from './tools/spots.ts';
import { isFairGame } from './tools/step.ts';
import { templateAt } from './tools/templates.ts';
import { isFixed, type Situation, type Tool, type ToolOf } from './tools/tool.ts';

type Preview = { fixed: boolean } & (
  | { is: 'shot'; tool: ToolOf<'aiming'>; command: CommandOf<'attack' | 'off-hand'>; plan: Plan; hazard?: Hazard }
  | { is: 'throw'; command: CommandOf<'throw'>; plan: ReturnType<typeof planThrow>; blast: ReturnType<typeof blastOf> }
  | { is: 'field'; command: CommandOf<'suppress' | 'suppress-named'>; field: ReturnType<typeof planField> }
  | { is: 'smash'; command: CommandOf<'smash'>; plan: Smash }
  | { is: 'manoeuvre'; command: Manoeuvre['command']; plan: Manoeuvre }
  | { is: 'template'; command: CommandOf<'template'>; hazard: Hazard }
);

/** What the tool in hand would do. `fixed` once it has been clicked, and no longer follows the pointer. */
export type Aim = Preview & { refusal?: string };

export type AimOf<Is extends Aim['is']> = Extract<Aim, { is: Is }>;

interface Aiming extends Situation {
  actor: Combatant;
  pointer?: Square;
  ruling: Ruling;
}

function shotPreview(aiming: Aiming, held: ToolOf<'idle' | 'aiming'>): Preview | undefined {
  const { world, scene, actor, pointer, ruling } = aiming;
  const under = pointer && creatureAt(aiming, pointer);
  const hovered = under && under !== actor && under.now.status !== 'dead' ? under : undefined;
  // With no tool in hand, pointing at an opponent shows the shot that a click would line up.
  const tool = held.is === 'aiming' ? held : hovered && isFairGame(aiming, hovered) && aimAt(aiming, actor, hovered);
  const target = tool && (tool.target ?? hovered?.id);
  if (!tool || !target || (scene.mapless && typeof target !== 'string')) return undefined;
  const command = shotAt(actor, tool, target);
  const plan = planAttack(actor, declarationOf(actor, command), ruling);
  const rocket = rocketFor(actor, plan.attack.weapon)?.item;
  const hazard =
    rocket &&
    blastAt(world, scene.id, plan.place.at, {
      name: rocket.name,
      pv: rocket.pv,
      radius: rocket.radius ?? 0,
      height: plan.place.height,
      caught: caughtBy(actor, target),
    });
  return { is: 'shot', tool, command, plan, hazard, fixed: tool === held && !!tool.target };
}

function throwPreview({ world, scene, actor, pointer, ruling }: Aiming, tool: ToolOf<'throwing'>): Preview | undefined {
  const target = scene.mapless ? tool.caught?.[0] : (tool.target ?? pointer);
  if (!target) return undefined;
  const plan = planThrow(actor, tool.with, target, tool.launcher, ruling);
  const centre = typeof target === 'string' ? combatant(world, target).now.at : target;
  const blast = blastOf(actor, plan, centre, { caught: tool.caught });
  return { is: 'throw', command: throwAt(actor, tool, target), plan, blast, fixed: !!(tool.target ?? tool.caught) };
}

function fieldPreview(aiming: Aiming, tool: ToolOf<'suppressing'>): Preview | undefined {
  const { scene, actor, pointer } = aiming;
  const first =
    scene.mapless || (pointer && creatureAt(aiming, pointer) === actor) ? undefined : (tool.first ?? pointer);
  const command = tool.caught?.length
    ? suppressNamed(actor, tool, tool.caught)
    : first && suppressRow(actor, tool, first, tool.last ?? rowToward(actor, tool.with, first, pointer ?? first));
  return command && { is: 'field', command, field: planField(actor, command), fixed: !!(tool.last ?? tool.caught) };
}

function previewOf(situation: Situation, tool: Tool, pointer: Square | undefined, ruling: Ruling): Preview | undefined {
  const { world, actor, prompt } = situation;
  if (tool.is === 'laying') {
    const command = templateAt(situation, tool, tool.at ?? pointer);
    return (
      command && {
        is: 'template',
        command,
        hazard: templateHazard(world, { ...command, name: command.name ?? titleOf(tool.shape) }),
        fixed: !!(tool.at ?? tool.caught),
      }
    );
  }
  if (!actor || prompt) return undefined;
  const aiming = { ...situation, actor, pointer, ruling };
  if (tool.is === 'idle' || tool.is === 'aiming') return shotPreview(aiming, tool);
  if (tool.is === 'throwing') return throwPreview(aiming, tool);
  if (tool.is === 'suppressing') return fieldPreview(aiming, tool);
  if (tool.is === 'manoeuvring') {
    const target = tool.target ?? (pointer && !situation.scene.mapless ? targetAt(situation, pointer) : undefined);
    const plan = target && manoeuvreAt(actor, tool.kind, target);
    return plan ? { is: 'manoeuvre', command: plan.command, plan, fixed: !!tool.target } : undefined;
  }
  if (tool.is !== 'smashing' || !tool.at) return undefined;
  const command = smashAt(actor, tool, tool.at);
  return { is: 'smash', command, plan: planSmash(actor, { ...command, ruling }), fixed: true };
}

export function useAim(situation: Situation, tool: Tool): Aim | undefined {
  const pointer = useBattle(({ spot }) =>
    isFixed(tool) || (tool.is === 'idle' && spot?.door) ? undefined : spot?.square,
  );
  const ruling = useBattle((battle) => battle.ruling);
  return useMemo(() => {
    const preview = previewOf(situation, tool, pointer, ruling);
    return preview && { ...preview, refusal: situation.refusal(preview.command) };
  }, [situation, tool, pointer, ruling]);
}
