import {
  areAllies,
  bodiesIn,
  type Combatant,
  centreOf,
  feetTo,
  planAttack,
  spaceOf,
  vehicleOf,
} from '@setpiece/shared';
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { follow, takeUp, useTool } from '../../battle/store.ts';
import { shotAt } from '../../battle/tools/shots.ts';
import { attempt } from '../../battle/tools/step.ts';
import { isBeam } from '../../battle/tools/templates.ts';
import { IDLE, type Situation, type Tool } from '../../battle/tools/tool.ts';
import { Face } from '../../icons/Face.tsx';
import { useCamera } from '../../map/index.ts';
import { IconButton, Pressable, useKey } from '../../ui/index.ts';
import { MANOEUVRE_NAMES, manoeuvreAt } from '../../vehicles/manoeuvres.ts';
import { CommandButton } from '../CommandButton.tsx';
import { oddsOfPlan, percentOf } from './odds.ts';

function hintFor(tool: Tool, isMapless: boolean): string | undefined {
  switch (tool.is) {
    case 'aiming':
      return 'Choose a target';
    case 'throwing':
      return isMapless ? 'Choose the target, then anyone beside them' : 'Choose where it lands';
    case 'suppressing':
      if (isMapless) return 'Choose who comes under fire';
      return tool.first && !tool.last ? 'Choose the row’s other end' : 'Choose one end of the row to cover';
    case 'manoeuvring':
      return `${MANOEUVRE_NAMES[tool.kind]}: choose ${tool.kind === 'ram' ? 'what to hit' : 'a vehicle'}`;
    case 'smashing':
      return 'Click the wall, door or object';
    case 'laying':
      if (isMapless) return 'Choose who is caught';
      if (!isBeam(tool)) return `Click its ${tool.shape === 'circle' ? 'centre' : 'top left square'}`;
      return tool.from ? 'Click where it points' : 'Click where it starts';
    case 'naming':
      return `${tool.label}: choose who is caught`;
    case 'choosing':
      if (tool.planned) return `${tool.choice.label}: touch it again to go ahead`;
      return `${tool.choice.label}: choose a ${isMapless ? 'creature' : tool.choice.wants}`;
    case 'measuring':
      return 'Drag to measure';
    case 'pinging':
      return 'Click where everyone should look';
    default:
      return undefined;
  }
}

interface Candidate {
  who: Combatant;
  note?: string;
  chosen?: boolean;
  pick(): void;
}

const MOST_CANDIDATES = 8;

/** Whom the tool could be used on, nearest first. */
function candidatesFor(situation: Situation, tool: Tool): Candidate[] {
  const { world, scene, actor, refusal } = situation;
  const near = bodiesIn(world, scene.id).sort((a, b) => (actor ? feetTo(actor, a) - feetTo(actor, b) : 0));
  if (tool.is === 'choosing' && tool.choice.wants === 'creature') {
    const { command } = tool.choice;
    return near
      .filter(({ id }) => !refusal(command(id)))
      .map((who) => ({ who, pick: () => follow(attempt(tool, situation, command(who.id))) }));
  }
  if (tool.is === 'manoeuvring' && actor) {
    return near
      .filter((who) => !vehicleOf(who) && (tool.kind !== 'ram' || !areAllies(actor, who)))
      .slice(0, MOST_CANDIDATES)
      .filter(({ id }) => {
        const plan = manoeuvreAt(actor, tool.kind, id);
        return plan && !refusal(plan.command);
      })
      .map((who) => ({ who, chosen: tool.target === who.id, pick: () => takeUp({ ...tool, target: who.id }) }));
  }
  if (tool.is !== 'aiming' || !actor) return [];
  return near
    .filter((who) => !areAllies(actor, who) && !refusal(shotAt(actor, tool, who.id)))
    .map((who) => {
      const odds = oddsOfPlan(planAttack(actor, shotAt(actor, tool, who.id)));
      return {
        who,
        note: odds && percentOf(odds),
        chosen: tool.target === who.id,
        pick: () => {
          takeUp({ ...tool, target: who.id });
          if (!scene.mapless) useCamera.getState().reveal(centreOf(spaceOf(who)));
        },
      };
    });
}

function CandidateChip({ who, note, chosen, pick }: Candidate): ReactElement {
  return (
    <Pressable className="chip" aria-label={`Target ${who.name}`} aria-pressed={chosen} onClick={pick}>
      <Face who={who} size={20} />
      {shortName(who)}
      {note && <b className="act">{note}</b>}
    </Pressable>
  );
}

export function ToolHint({ situation }: { situation: Situation }): ReactNode {
  const tool = useTool(situation);
  const hint = hintFor(tool, !!situation.scene.mapless);
  useKey(tool.is === 'idle' ? undefined : 'Escape', () => takeUp(IDLE));
  return (
    hint && (
      <div className="panel row tool-hint">
        <span className="caps" role="status">
          {hint}
        </span>
        <div className="row tool-candidates">
          {candidatesFor(situation, tool)
            .slice(0, MOST_CANDIDATES)
            .map((candidate) => (
              <CandidateChip key={candidate.who.id} {...candidate} />
            ))}
        </div>
        {tool.is === 'naming' && (
          <CommandButton
            situation={situation}
            look="go"
            size="small"
            command={tool.command(tool.caught ?? [])}
            onDone={() => takeUp(IDLE)}
          >
            Go ahead
          </CommandButton>
        )}
        <IconButton label="Cancel" size="small" onClick={() => takeUp(IDLE)}>
          <X size={16} />
        </IconButton>
      </div>
    )
  );
}
