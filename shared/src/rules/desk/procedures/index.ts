import { announce, words } from '../../../engine/narration.ts';
import type { Sequel } from '../../../engine/packs.ts';
import type { Play } from '../../../engine/play.ts';
import { recordOf } from '../../../engine/world.ts';
import type { Procedure, ProcedureOf, RollRequest } from '../../../model/index.ts';
import { isChaseScene } from '../../chase/record.ts';
import { tooManyRequests } from '../../gm/requests.ts';
import { type GmRules, unless } from '../../rule.ts';
import { hack, hackerDuel } from './hacking.ts';
import { landslide } from './landslides.ts';
import type { Act, Script } from './script.ts';
import { social } from './social.ts';
import { duel, groupStareDown, hostage, hostageShot, stareDown } from './standoffs.ts';

function scriptOf({ is }: Procedure): Script<Procedure> {
  const scripts: { [Is in Procedure['is']]: Script<ProcedureOf<Is>> } = {
    'stare-down': stareDown,
    'group-stare-down': groupStareDown,
    duel,
    hostage,
    'hostage-shot': hostageShot,
    social,
    hack,
    'hacker-duel': hackerDuel,
    landslide,
  };
  return scripts[is];
}

/** What follows from a request that is part of a set piece. */
export function sequelOf(play: Play, { scene, script }: RollRequest): Sequel {
  if (!script) return {};
  const act: Act<Procedure> = { play, scene, ...script };
  const { onRoll, onClose, onWithdraw } = scriptOf(script.procedure);
  return {
    onRoll: (who, result) => onRoll?.(act, who, result),
    onClose: (request) => onClose?.(act, request),
    onWithdraw: () => onWithdraw?.(act),
  };
}

export const procedureRules: GmRules<'run-procedure'> = {
  'run-procedure': {
    check: (world, { scene, procedure }) =>
      tooManyRequests(world, recordOf(world, 'scenes', scene).id) ??
      unless(!isChaseScene(world, scene) || procedure.is !== 'landslide', 'In a chase, make it a complication.') ??
      scriptOf(procedure).check?.(world, scene, procedure),
    run(play, { scene, procedure }) {
      const [script, act] = [scriptOf(procedure), { play, scene, procedure, step: 0 }];
      announce(play, words`${script.title}`);
      script.begin(act);
    },
  },
};
