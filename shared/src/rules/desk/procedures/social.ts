import { type Sentence, tellAsSeen, veiled, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, maybeCombatant } from '../../../engine/world.ts';
import type { Approach, ProcedureOf, Trial } from '../../../model/index.ts';
import { askHero, notAPair, opposed, type Script, skill } from './script.ts';

interface Exchange {
  aim: string;
  hero: Trial;
  npc: Trial;
  won: string;
  lost: string;
}

export const EXCHANGES: Record<Approach, Exchange> = {
  lie: {
    aim: 'Tell a lie',
    hero: skill('deception'),
    npc: skill('insight'),
    won: 'believes',
    lost: 'does not believe',
  },
  sell: {
    aim: 'Make a sale',
    hero: skill('persuasion'),
    npc: { is: 'check', ability: 'int', skill: 'vehicles' },
    won: 'makes a deal with',
    lost: 'makes no deal with',
  },
  intimidate: {
    aim: 'Make a threat',
    hero: skill('intimidation'),
    npc: { is: 'save', ability: 'cha' },
    won: 'gives way to',
    lost: 'stands up to',
  },
  favor: {
    aim: 'Ask a favor',
    hero: skill('persuasion'),
    npc: { is: 'save', ability: 'wis' },
    won: 'agrees to help',
    lost: 'refuses',
  },
  read: {
    aim: 'Read their motives',
    hero: skill('insight'),
    npc: skill('deception'),
    won: 'lets a clue slip to',
    lost: 'gives nothing away to',
  },
};

/** The players hear the outcome even when the NPC is out of their sight, as it is on the telephone. */
export const conclude = (play: Play, outcome: Sentence): void => tellAsSeen(play, outcome, veiled(play, outcome));

export const social: Script<ProcedureOf<'social'>> = {
  title: 'Social contest',
  check: notAPair,
  begin(act) {
    const { hero: trial, aim } = EXCHANGES[act.procedure.approach];
    askHero(act, { trial, dc: act.procedure.dc, reason: aim });
  },
  onRoll(act, hero, result) {
    const { play, procedure } = act;
    const { won, lost, npc: usual } = EXCHANGES[procedure.approach];
    const judge = (npc: Combatant | undefined, hasWon: boolean): void =>
      conclude(play, words`${npc ?? 'The other side'} ${hasWon ? won : lost} ${hero}.`);
    if (procedure.dc) {
      judge(maybeCombatant(play, procedure.npc), result.success);
      return;
    }
    const answer = opposed(act, result, procedure.against ?? usual);
    if (answer) judge(answer.npc, answer.margin > 0);
  },
};
