import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, combatant, isOfParty } from '../../../engine/world.ts';
import type { Effect, ProcedureOf } from '../../../model/index.ts';
import { inflict, removeEffects } from '../../creatures/effects.ts';
import { speedOf } from '../../creatures/stats.ts';
import { calledOn } from '../../gm/requests.ts';
import { halved, rollDamage, takeDamage } from '../../harm/damage.ts';
import { unless } from '../../rule.ts';
import { livingIn } from '../../space/scene.ts';
import { hinderedFrom } from '../../turns/economy.ts';
import { levelAmong } from '../dcs.ts';
import { type Act, ask, type Script, skill } from './script.ts';

type Slide = Act<ProcedureOf<'landslide'>>;

const [RUNNING, RIDING, SURFACING, DIGGING] = [0, 1, 2, 3];

const BURIED: Effect = { feature: 'restrained', cause: 'buried' };
const isBurial = ({ feature, cause }: Effect): boolean => feature === BURIED.feature && cause === BURIED.cause;

const buriedIn = ({ play, scene }: Slide): Combatant[] =>
  livingIn(play, scene).filter(({ now }) => now.effects.some(isBurial));

function unearth(play: Play, who: Combatant): void {
  removeEffects(play, who, isBurial);
  tell(play, words`${who} is dug out.`);
}

function rescue(act: Slide): void {
  const buried = buriedIn(act);
  if (buried.length > 0) tell(act.play, words`Rescuers arrive.`);
  for (const who of buried) unearth(act.play, who);
}

function dig(act: Slide): void {
  const diggers = livingIn(act.play, act.scene).filter((who) => isOfParty(who) && !hinderedFrom(who, 'action'));
  const call = { trial: skill('athletics'), dc: act.procedure.dc, reason: 'Dig out the buried' };
  if (buriedIn(act).length === 0) tell(act.play, words`The slide is over, and nobody is left under it.`);
  else if (diggers.length === 0) rescue(act);
  else ask({ ...act, step: DIGGING }, diggers, call);
}

function engulf(act: Slide, caught: readonly Combatant[]): void {
  const trial = { is: 'save', ability: 'dex' } as const;
  if (caught.length === 0) tell(act.play, words`Everyone gets clear of the slide.`);
  else ask({ ...act, step: RIDING }, caught, { trial, dc: act.procedure.dc, reason: 'Stay on top of the slide' });
}

function batter({ play, scene, procedure: { severity } }: Slide, who: Combatant, saved: boolean): void {
  const count = severity === 'minor' ? 1 : levelAmong(play, scene, [who]) * (severity === 'deadly' ? 2 : 1);
  const parts = rollDamage(play, who, `${count}d6`, 'bludgeoning', 'Landslide');
  takeDamage(play, who, { parts: saved ? halved(parts) : parts, save: { ability: 'dex', saved } });
}

const canRun = (who: Combatant): boolean => !hinderedFrom(who, 'move') && speedOf(who) > 0;

export const landslide: Script<ProcedureOf<'landslide'>> = {
  title: 'Landslide',
  check: (world, scene, { creatures }) =>
    unless(calledOn(world, { scene, creatures }).length > 0, 'There is nobody in its path.'),
  begin(act) {
    const { creatures, dc, escape: mayRun } = act.procedure;
    const inPath = calledOn(act.play, { scene: act.scene, creatures });
    const runners = inPath.filter((who) => mayRun && canRun(who));
    const stuck = inPath.filter((who) => !runners.includes(who)).map(({ id }) => id);
    // Those who cannot run wait here for those who run and fail.
    const procedure = { ...act.procedure, creatures: stuck.length > 0 ? stuck : undefined };
    if (runners.length === 0) engulf(act, inPath);
    else ask({ ...act, procedure }, runners, { trial: skill('athletics'), dc, reason: 'Outrun the slide' });
  },
  onRoll(act, who, { success }) {
    const { play, step, procedure } = act;
    if (step === RUNNING) tell(play, words`${who} ${success ? 'gets clear' : 'is caught in the slide'}.`);
    if (step === RIDING) batter(act, who, success);
    const buries = step === SURFACING || (step === RIDING && procedure.burial === 'failed-save');
    if (buries && !success) inflict(play, who, BURIED);
    const buried = step === DIGGING && success ? buriedIn(act) : [];
    const freed = buried.includes(who) ? who : buried.toSorted((a, b) => a.now.hp - b.now.hp)[0];
    if (freed) unearth(play, freed);
  },
  onClose(act, { asked }) {
    const { play, scene, step, procedure } = act;
    const alive = livingIn(play, scene);
    const rolled = asked.filter(({ creature }) => alive.includes(combatant(play, creature)));
    if (step === RUNNING) {
      const failed = rolled.flatMap(({ creature, result }) => (result?.success ? [] : creature));
      const caught = alive.filter(({ id }) => failed.includes(id) || procedure.creatures?.includes(id));
      engulf(act, caught);
    } else if (step === RIDING && procedure.burial === 'strength-save' && rolled.length > 0) {
      const caught = rolled.map(({ creature }) => combatant(play, creature));
      const trial = { is: 'save', ability: 'str' } as const;
      ask({ ...act, step: SURFACING }, caught, { trial, dc: procedure.dc, reason: 'Keep from being buried' });
    } else dig(act);
  },
  onWithdraw: rescue,
};
