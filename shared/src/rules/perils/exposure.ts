import { collect } from '../../engine/features/hooks.ts';
import { ofKind } from '../../engine/modifiers.ts';
import { show, tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isOfParty, statBlockOf } from '../../engine/world.ts';
import type { DamageType, Id, Peril } from '../../model/index.ts';
import { hitsWith } from '../attacks/odds.ts';
import { defenseOf, sizeOf } from '../creatures/stats.ts';
import { rollCard } from '../rolls/d20.ts';
import { blockOf, isVehicle } from '../vehicles/crew.ts';
import { hitTires } from '../vehicles/damage.ts';
import { contract } from './course.ts';
import { conditionIn, resists, secretly, suffer } from './harms.ts';

/** Spikes pierce tires of Armor Value 1. */
const PV_OF_SPIKES = 2;

const isProofAgainst = (who: Combatant, type: DamageType, protection: 'immune' | 'resist'): boolean =>
  ofKind(collect(who, 'protection', { damage: { parts: [] }, type }), protection).length > 0;

export function isSparedBy(who: Combatant, { kind, effect: { spares } }: Peril): boolean {
  const type = statBlockOf(who)?.type;
  if (spares === 'all-but-small-animals') return type !== 'animal' || !['tiny', 'small'].includes(sizeOf(who));
  if (spares === 'cold-proof') return isProofAgainst(who, 'cold', 'immune') || isProofAgainst(who, 'cold', 'resist');
  if (kind === 'trap' || kind === 'hazard') return false;
  return (
    isVehicle(who) ||
    (kind === 'poison' ? isProofAgainst(who, 'poison', 'immune') : kind === 'disease' && type === 'robot')
  );
}

/** Nothing of it is felt at first, so the victim's player is told nothing. */
const isInsidious = ({ effect: { harm, ifFailed, attack, stages } }: Peril): boolean =>
  !harm && !ifFailed && attack === undefined && !!stages?.[0]?.after;

function hits(play: Play, who: Combatant, { name }: Peril, bonus: number): boolean {
  const [kept = 1] = play.roll(undefined, name, 20).faces;
  const [total, defense] = [kept + bonus, defenseOf(who) ?? 0];
  const success = hitsWith(kept, total, defense);
  const roll = {
    mode: 'normal' as const,
    faces: [kept],
    kept,
    terms: [{ label: name, value: bonus }],
    total,
    failed: false,
    notes: [],
  };
  const card = rollCard('check', words`The ${name} attacks ${who}`, roll, {
    verdict: { text: success ? 'Hit' : 'Miss', success },
  });
  show(play, [who], { ...card, against: { label: 'Defense', value: defense } }, card);
  return success;
}

export interface Exposure {
  /** There is no attack roll and no save. */
  unresisted?: boolean;
  /** It only brushes the victim: its `harm`, and no more. */
  grazing?: boolean;
  device?: Id;
}

/** Runs a peril's effect on one victim. */
export function expose(play: Play, who: Combatant, peril: Peril, { unresisted, grazing, device }: Exposure = {}): void {
  const { attack, save, harm, ifFailed, shredsTires } = peril.effect;
  if (who.now.status === 'dead') return;
  if (isSparedBy(who, peril)) {
    tell(play, words`${peril.name} does nothing to ${who}.`, null);
    return;
  }
  if (!unresisted && attack !== undefined && !hits(play, who, peril, attack)) return;
  if (isVehicle(who)) {
    if (shredsTires && blockOf(who).domain === 'land') hitTires(play, who, PV_OF_SPIKES);
    else suffer(play, who, peril, harm);
    return;
  }
  const against = conditionIn(ifFailed ?? harm) ?? peril.effect.stages?.[0]?.symptoms.conditions?.[0];
  const saved =
    !!grazing ||
    (!!save && !unresisted && secretly(play, isInsidious(peril), () => resists(play, who, peril, save, against)));
  if (saved && save?.success === 'avoids') return;
  const isHalving = save?.success === 'halves';
  suffer(play, who, peril, harm, {
    roll: save,
    half: isHalving ? { ability: save.ability ?? 'con', saved } : undefined,
  });
  if (!saved) suffer(play, who, peril, ifFailed, { roll: save });
  if (!saved || isHalving) contract(play, who, peril, device);
}

/** The same, with a word of it first. */
export function tellAndExpose(play: Play, who: Combatant, peril: Peril, exposure?: Exposure): void {
  tell(play, words`${who} is exposed to ${peril.name}.`, isInsidious(peril) || !isOfParty(who) ? null : undefined);
  expose(play, who, peril, exposure);
}
