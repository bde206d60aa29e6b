import {
  COVER_DEFENSE,
  costOf,
  describeDamage,
  featuresOf,
  optionsFor,
  type Plan,
  planDamage,
  rocketFor,
  signed,
  sweepsOf,
  sweptBy,
  TIRES,
  underRuling,
} from '@setpiece/shared';
import { BrickWall, Shield, ShieldHalf, Sparkles } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { AimOf } from '../../battle/aim.ts';
import { takeUp, useBattle } from '../../battle/store.ts';
import { armsOf } from '../../battle/tools/shots.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { GameIcon, iconOfItem } from '../../icons/index.ts';
import { Pressable, toggled } from '../../ui/index.ts';
import { AimPoints } from '../../vehicles/AimPoints.tsx';
import { HullRow } from '../../vehicles/HullRow.tsx';
import { COSTS } from '../actions/action.ts';
import { describeUses } from '../talents/actions.ts';
import { Caught } from './AreaCards.tsx';
import { oddsOfPlan } from './odds.ts';
import { Foot, Head, ModifierRows, Row } from './rows.tsx';

function DefenseRow({ plan: { cover, ownDefense, defense, victim } }: { plan: Plan }): ReactNode {
  const { grade } = cover;
  if (grade === 'total')
    return (
      <Row lead={<Shield className="act" fill="currentColor" />} title="Total cover">
        Nothing of the target is exposed
      </Row>
    );
  if (!victim) return undefined;
  const fromCover = COVER_DEFENSE[grade];
  const shield = grade !== 'none' && <ShieldHalf className="act" size={19} />;
  if (ownDefense === undefined)
    return (
      <Row lead={<>?{shield}</>} title="Defense unknown">
        {fromCover ? `At least ${fromCover}, from ${grade} cover` : 'No cover'}
      </Row>
    );
  if (fromCover > ownDefense) {
    return (
      <Row
        lead={
          <>
            <span className="act">{defense}</span>
            {shield}
          </>
        }
        title={`Defense from ${grade} cover`}
      >
        Replaces the target’s own {ownDefense}
      </Row>
    );
  }
  return (
    <Row
      lead={
        <>
          {defense}
          {shield}
        </>
      }
      title="Defense"
    >
      {fromCover ? `Its own is no lower than the ${fromCover} of ${grade} cover` : 'The target’s own, with no cover'}
    </Row>
  );
}

function PenetrationRows({
  plan: {
    cover: { source, pierced },
    pv,
    attack,
  },
}: {
  plan: Plan;
}): ReactElement {
  const sum =
    pv.terms.length > 0 &&
    `Weapon ${attack.weapon.pv}, ${pv.terms.map(({ label, value }) => `${label} ${signed(value)}`).join(', ')}`;
  const wall = <BrickWall size={22} />;
  return (
    <>
      {pierced && (
        <Row lead={wall} title={`PV ${pv.total} vs AV ${pierced.av}: shot through`}>
          {pierced.name}; its {pierced.grade} cover is ignored
        </Row>
      )}
      {source?.av !== undefined && (
        <Row lead={wall} title={`PV ${pv.total ?? 0} vs AV ${source.av}: cover holds`}>
          {source.name}; PV {source.av + 1} pierces it
        </Row>
      )}
      {source && source.av === undefined && (
        <Row lead={wall} title={source.name}>
          No Penetration Value changes this
        </Row>
      )}
      {(sum || (!source && !pierced && pv.total !== undefined)) && (
        <Row lead={wall} title={`PV ${pv.total}`}>
          {sum || `Pierces cover and armor below AV ${pv.total}`}
        </Row>
      )}
    </>
  );
}

type Shot = AimOf<'shot'>;

/** The features that it is made with, and what they cost. */
function FeatureRows({ aim: { plan, command } }: { aim: Shot }): ReactNode {
  const { attacker, using, grantedBy } = plan.attack;
  return featuresOf(attacker)
    .filter(({ feature: { id } }) => id === grantedBy || using.includes(id))
    .map(({ feature }) => {
      const cost = feature.id === grantedBy && costOf(attacker, command);
      const title = [feature.name, cost && COSTS[cost], describeUses(attacker, feature)].filter(Boolean).join(' · ');
      return (
        <Row key={feature.id} lead={<Sparkles className="act" size={20} />} title={title}>
          {feature.summary}
        </Row>
      );
    });
}

function SweepRows({ plan }: { plan: Plan }): ReactNode {
  const others = sweptBy(plan).map(({ name }) => name);
  return sweepsOf(plan.attack.attacker, plan.attack.weapon).map(({ feature }) => (
    <Row key={feature.id} lead={<Sparkles className="act" size={20} />} title={feature.name}>
      {others.length > 0 ? `Also attacks ${others.join(', ')}` : 'Nobody else is caught'}
    </Row>
  ));
}

function Options({ aim: { tool, plan } }: { aim: Shot }): ReactElement {
  const others = tool.offHand ? [] : armsOf(plan.attack.attacker).filter(({ gear }) => gear.id !== tool.with);
  return (
    <div className="row aim-options">
      {optionsFor(plan).map(({ id, name, summary }) => (
        <Pressable
          key={id}
          className="chip"
          tooltip={summary}
          aria-pressed={tool.using.includes(id)}
          onClick={() => takeUp({ ...tool, using: toggled(tool.using, id) })}
        >
          {name}
        </Pressable>
      ))}
      <span className="grow" />
      {others.length > 0 && (
        <span className="small soft" aria-hidden>
          Switch to
        </span>
      )}
      {others.map(({ gear, item }) => (
        <Pressable
          key={gear.id}
          className="chip"
          aria-label={`Switch to ${item.name}`}
          tooltip={`Switch to ${item.name}`}
          onClick={() => takeUp({ ...tool, with: gear.id, using: [] })}
        >
          <GameIcon name={iconOfItem(item)} size={18} />
        </Pressable>
      ))}
    </div>
  );
}

export function ShotCard({ situation, aim }: { situation: Situation; aim: Shot }): ReactElement {
  const ruling = useBattle((battle) => battle.ruling);
  const { plan } = aim;
  const { weapon, feet, target, isMelee } = plan.attack;
  const atTires = plan.attack.using.includes(TIRES);
  const odds = oddsOfPlan(plan, ruling);
  const rocket = rocketFor(plan.attack.attacker, weapon)?.item;
  const normal = isMelee ? undefined : weapon.range?.normal;
  const range = normal === undefined ? '' : feet > normal ? ', at long range' : `, within ${normal} ft`;
  const outcome = odds
    ? `Chance to hit${range}`
    : plan.cover.grade === 'total'
      ? 'No shot from here'
      : 'The chance is unknown';
  return (
    <>
      <Head caption={`${feet} ft · ${weapon.name}`} title={target?.name ?? 'A square'} odds={odds} outcome={outcome} />
      <ModifierRows modifiers={underRuling(plan.modifiers, ruling)} />
      <DefenseRow plan={plan} />
      {(!target?.now.helm || plan.cover.source || plan.cover.pierced) && <PenetrationRows plan={plan} />}
      <HullRow plan={plan} />
      <FeatureRows aim={aim} />
      <SweepRows plan={plan} />
      {aim.hazard && <Caught situation={situation} hazard={aim.hazard} />}
      {aim.fixed && <AimPoints tool={aim.tool} plan={plan} />}
      {aim.fixed && <Options aim={aim} />}
      <Foot
        {...{ situation, aim }}
        verb={isMelee || weapon.kind === 'melee' ? 'Attack' : 'Fire'}
        damage={atTires ? 'Tires' : (rocket?.damage ?? describeDamage(planDamage(plan.attack, plan.mode)))}
        detail={atTires ? 'no damage roll' : (rocket ?? weapon).damageType}
      />
    </>
  );
}
