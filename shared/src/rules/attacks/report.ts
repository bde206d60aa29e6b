import { disclose, type Sentence, show, veiled, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isOfParty } from '../../engine/world.ts';
import { centreOf } from '../../geometry/grid.ts';
import { campaignOf, capitalized } from '../../model/index.ts';
import { type D20, rollCard } from '../rolls/d20.ts';
import { cueCallout, cueStrike } from '../space/cues.ts';
import type { Plan } from './plan.ts';

function titleOf({ attack: { attacker, weapon, isMelee } }: Plan, target: Combatant | string): Sentence {
  if (isMelee) return words`${attacker} attacks ${target}`;
  return weapon.kind === 'melee'
    ? words`${attacker} throws at ${target}`
    : words`${attacker} shoots ${typeof target === 'string' ? 'at ' : ''}${target}`;
}

function explainCover({ cover: { grade, source, pierced }, pv }: Plan): string[] {
  const holds = source?.av === undefined ? '' : ` AV ${source.av} holds against PV ${pv.total ?? 0}.`;
  return [
    ...(pierced
      ? [`${pierced.name}: PV ${pv.total} beats AV ${pierced.av}, so its ${pierced.grade} cover is ignored.`]
      : []),
    ...(source ? [`${source.name}: ${grade === 'none' ? 'no' : grade} cover.${holds}`] : []),
  ];
}

/** Players cannot tell whether there was anybody to hit. */
const isInDoubt = (play: Play, { victim, isBlind }: Plan): boolean => (victim ? !play.knows(victim) : isBlind);

export function showRoll(play: Play, plan: Plan, roll: D20, hit: boolean, critical: boolean): void {
  const { attack, victim, isBlind, defense, cover } = plan;
  const used = [
    `${attack.weapon.name}, ${attack.feet} ft`,
    ...[...new Set([...attack.using, ...(attack.grantedBy ? [attack.grantedBy] : [])])].map(
      (id) => play.content.features.get(id)?.name ?? id,
    ),
  ];
  const weaponNote = `${capitalized(used.join(', '))}.`;
  const text = critical ? 'Critical' : hit ? 'Hit' : roll.kept === 1 ? 'Critical miss' : 'Miss';
  const full = rollCard('attack', titleOf(plan, victim ?? (isBlind ? 'an empty square' : 'a spot')), roll, {
    verdict: { text, success: hit },
    against: defense !== undefined && Number.isFinite(defense) ? { label: 'Defense', value: defense } : undefined,
    cover: cover.grade,
    critical,
    notes: [weaponNote, ...explainCover(plan)],
  });
  const hidesDefense = victim && !isOfParty(victim) && campaignOf(play.state).options.hideDefense;
  const shown = hidesDefense ? { ...full, against: undefined } : full;
  const { attacker } = attack;
  cueStrike(play, attacker, attack.target ?? centreOf(plan.place), attack.isMelee);
  if (victim && !hit) cueCallout(play, victim, 'plain', 'Miss');
  if (victim && play.knows(victim) && !play.knows(attacker)) {
    // The notes would name its weapon, the range and the cover on the way, which together say where it is.
    const notes = ['The party cannot see who, or from where.'];
    disclose(play, [victim], full, {
      ...shown,
      title: veiled(play, titleOf(plan, victim)).text,
      cover: undefined,
      notes,
    });
  } else if (isInDoubt(play, plan)) {
    const blind = rollCard('attack', titleOf(plan, 'an unseen target'), roll, { notes: [weaponNote] });
    show(play, [attacker], full, attack.target ? { ...blind, notes: [] } : blind);
  } else show(play, [attacker], full, shown);
}
