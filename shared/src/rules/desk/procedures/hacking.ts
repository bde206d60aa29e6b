import { tell, words } from '../../../engine/narration.ts';
import type { ProcedureOf } from '../../../model/index.ts';
import { namedIn } from '../../space/scene.ts';
import { hinderedFrom } from '../../turns/economy.ts';
import { askHero, notAPair, opposed, type Script, skill } from './script.ts';
import { conclude } from './social.ts';

const COMPUTERS = skill('computers');

export const hack: Script<ProcedureOf<'hack'>> = {
  title: 'Hack',
  check: (world, scene, { hero }) => hinderedFrom(namedIn(world, scene, hero), 'action'),
  begin(act) {
    const next = act.procedure.steps[act.step];
    if (next) askHero(act, { trial: COMPUTERS, dc: next.dc, reason: next.goal });
    else tell(act.play, words`The hack is over.`);
  },
  onRoll(act, hero, { success }) {
    const { play, procedure, step } = act;
    tell(play, words`${hero} ${success ? 'succeeds' : 'fails'}: ${procedure.steps[step]?.goal ?? ''}.`);
    if (success || step > 0) hack.begin({ ...act, step: step + 1 });
    else tell(play, words`Without access, the hack ends there.`);
  },
};

/** What each contest is for. A tie changes nothing, which favours whoever is not trying to change it. */
const BOUTS = [
  { reason: 'Get in unnoticed', needs: 1, won: 'gets in unnoticed', lost: 'gets in, but is noticed' },
  { reason: 'Shake off the trace', needs: 0, won: 'is not traced', lost: 'is traced' },
  { reason: 'Take control', needs: 1, won: 'takes control of the system', lost: 'is thrown out of the system' },
];

export const hackerDuel: Script<ProcedureOf<'hacker-duel'>> = {
  title: 'Hacker against hacker',
  check: notAPair,
  begin(act) {
    const bout = BOUTS[act.step];
    if (bout) askHero(act, { trial: COMPUTERS, reason: bout.reason });
  },
  onRoll(act, hero, result) {
    const [bout, answer] = [BOUTS[act.step], opposed(act, result, COMPUTERS)];
    if (!bout || !answer) return;
    const isDeadlock = answer.margin === 0 && bout === BOUTS.at(-1);
    const outcome = isDeadlock ? 'is held off for now' : answer.margin >= bout.needs ? bout.won : bout.lost;
    conclude(act.play, words`Against ${answer.npc}, ${hero} ${outcome}.`);
    hackerDuel.begin({ ...act, step: act.step + Number(!isDeadlock) });
  },
};
