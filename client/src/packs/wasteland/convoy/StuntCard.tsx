import { blockOf, type Combatant, defenseOf, has, listed, maxHpOf } from '@setpiece/shared';
import {
  BRACE_DC,
  CONTROL_DC,
  DRAGGING_DICE,
  FLIP_DC,
  followersOf,
  HOLD_ON,
  hangersOn,
  LANDING,
  planLeap,
  planSwipe,
  previewDriving,
  previewSave,
  RUN_OVER,
  SPIKES,
  TRAITS,
} from '@setpiece/shared/wasteland/convoy';
import { CarFront, Footprints, Hand, TriangleAlert, Users } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Situation } from '../../../battle/tools/tool.ts';
import { percent } from '../../../hud/aim/odds.ts';
import { Docked, Foot, Head, ModifierRows, Row } from '../../../hud/aim/rows.tsx';
import { Pressable, useKey } from '../../../ui/index.ts';
import { commandFor, dropPlan, othersOnRoad, type Plan, plan, usePlan } from './plan.ts';

interface CardProps {
  situation: Situation;
  planned: Plan;
}

const hitPoints = (vehicle: Combatant): string =>
  blockOf(vehicle).hull ? `${vehicle.now.hp} of ${maxHpOf(vehicle)} hit points` : 'It makes a damage save';

function Targets({ planned: { actor, stunt, target } }: Pick<CardProps, 'planned'>): ReactElement {
  return (
    <div className="chips aim-points">
      {othersOnRoad(actor).map((other) => (
        <Pressable
          key={other.id}
          className="chip"
          aria-label={`Target ${other.name}`}
          aria-pressed={other === target}
          onClick={() => plan(actor, stunt, other.id)}
        >
          {other.name}
        </Pressable>
      ))}
      <Pressable className="chip" onClick={dropPlan}>
        Cancel
      </Pressable>
    </div>
  );
}

function Commit({
  situation,
  planned: { actor, stunt, target },
  ...foot
}: CardProps & { verb: string; damage: string; detail: string }): ReactElement {
  const command = commandFor(actor, stunt, target.id);
  return <Foot situation={situation} aim={{ fixed: true, command, refusal: situation.refusal(command) }} {...foot} />;
}

function Sideswipe(props: CardProps): ReactElement {
  const { actor, target } = props.planned;
  const { vehicle, path, feet, dice } = planSwipe(actor, { target: target.id });
  const clinging = [vehicle, target].flatMap(hangersOn).map(({ name }) => name);
  const risks = [
    ...(has(target, TRAITS.flipsEasy.id) ? [[target, FLIP_DC] as const] : []),
    ...[target, vehicle].filter((one) => has(one, TRAITS.twoWheels.id)).map((one) => [one, CONTROL_DC] as const),
  ];
  return (
    <>
      <Head
        caption="Sideswipe"
        title={target.name}
        outcome={path ? `No roll to hit. A run of ${feet} ft, at 1d10 for each 5 ft` : 'Out of reach'}
      />
      <Targets {...props} />
      <Row lead={<CarFront size={22} />} title="Both vehicles take it">
        {[target, vehicle].map((one) => `${one.name}: ${hitPoints(one)}`).join('. ')}
      </Row>
      <Row lead={<Users size={22} />} title={`Inside: DC ${BRACE_DC} Dexterity save, or take half`}>
        {actor.name} saves {percent(previewSave(actor, { ability: 'dex', dc: BRACE_DC }).chance)} of the time
      </Row>
      {clinging.length > 0 && (
        <Row lead={<Hand size={22} />} title={`Outside: DC ${HOLD_ON.dc} Strength save, or fall`}>
          {listed(clinging)}
        </Row>
      )}
      {risks.map(([one, dc]) => (
        <Row
          key={one.id}
          lead={<TriangleAlert size={22} className={one === vehicle ? 'problem' : 'safe'} />}
          title={`${one.name} may go over`}
        >
          A failed DC {dc} driving roll puts it out of the battle
        </Row>
      ))}
      <Commit {...props} verb="Sideswipe" damage={path ? dice : ''} detail={path ? 'bludgeoning' : ''} />
    </>
  );
}

function Rake(props: CardProps): ReactElement {
  const { actor, target } = props.planned;
  const defense = defenseOf(target);
  const { modifiers, chance } = previewDriving(actor, defense ?? 0);
  const { av } = blockOf(target);
  return (
    <>
      <Head
        caption="Metal spikes"
        title={target.name}
        outcome={defense ? `${percent(chance)} to beat Defense ${defense}` : 'Its Defense is unknown'}
      />
      <Targets {...props} />
      <ModifierRows modifiers={modifiers} title="To drive" />
      <Row
        lead={<CarFront size={22} />}
        title={`PV ${SPIKES.pv} vs AV ${av}: the body ${SPIKES.pv > av ? 'will not hold' : 'will hold'}`}
      >
        {hitPoints(target)}
      </Row>
      <Commit {...props} verb="Rake" damage={SPIKES.dice} detail="piercing" />
    </>
  );
}

function Leap(props: CardProps): ReactElement {
  const { actor, target } = props.planned;
  const { gap, reach, isRunning, feet, hold } = planLeap(actor, target.id);
  const { modifiers, chance } = previewSave(actor, HOLD_ON);
  const followers = followersOf(target).map(({ name }) => name);
  return (
    <>
      <Head
        caption={hold === 'dragged' ? 'Catch hold' : 'Leap'}
        title={target.name}
        outcome={`${percent(chance)} to hold on`}
      />
      <Targets {...props} />
      <Row
        lead={<Footprints size={22} className={gap > reach ? 'problem' : 'safe'} />}
        title={gap > 0 ? `A gap of ${gap} ft` : 'It is alongside'}
      >
        {isRunning ? 'With a run-up' : 'From a standstill'}, {actor.name} clears {reach} ft
        {hold === 'dragged' && `, and is then dragged for ${DRAGGING_DICE} a turn until climbing up`}
      </Row>
      <ModifierRows modifiers={modifiers} title={`Strength save, DC ${HOLD_ON.dc}`} />
      <Row
        lead={<TriangleAlert size={22} className={followers.length > 0 ? 'problem' : 'soft'} />}
        title={`A fall: DC ${LANDING.dc} Dexterity save, or ${LANDING.dice}`}
      >
        {followers.length > 0
          ? `Then DC ${RUN_OVER.dc}, or ${RUN_OVER.dice}, under ${listed(followers)}`
          : 'Nothing follows in that lane'}
      </Row>
      <Commit {...props} verb="Leap" damage={`${feet} ft`} detail="of movement" />
    </>
  );
}

const CARDS = { sideswipe: Sideswipe, rake: Rake, leap: Leap };

export function StuntCard({ situation }: { situation: Situation }): ReactNode {
  const planned = usePlan(situation);
  useKey(planned && 'Escape', dropPlan);
  if (!planned) return undefined;
  const Card = CARDS[planned.stunt];
  return (
    <Docked>
      <Card {...{ situation, planned }} />
    </Docked>
  );
}
