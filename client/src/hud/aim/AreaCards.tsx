import {
  areAllies,
  combatant,
  exposedTo,
  type Hazard,
  listed,
  oddsOf,
  throwNeeds,
  underRuling,
} from '@setpiece/shared';
import { TriangleAlert, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AimOf } from '../../battle/aim.ts';
import { byName, shortName } from '../../battle/appearance.ts';
import { useBattle } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { Foot, Head, ModifierRows, Row } from './rows.tsx';

export function Caught({
  situation: { world, scene, actor },
  hazard,
}: {
  situation: Situation;
  hazard: Hazard;
}): ReactElement {
  const caught = exposedTo(world, scene.id, hazard).sort(byName);
  const friends = caught.filter((who) => actor && areAllies(actor, who));
  const foes = caught.filter((who) => !friends.includes(who));
  return (
    <>
      <Row lead={<Users />} title={foes.length > 0 ? `Catches ${listed(foes.map(shortName))}` : 'Catches no opponent'}>
        Those who can react may dive for cover
      </Row>
      {friends.length > 0 && (
        <Row lead={<TriangleAlert className="problem" />} title={`Also ${listed(friends.map(shortName))}`}>
          It spares nobody
        </Row>
      )}
    </>
  );
}

export function ThrowCard({ situation, aim }: { situation: Situation; aim: AimOf<'throw'> }): ReactElement {
  const ruling = useBattle((battle) => battle.ruling);
  const { explosive, feet, dc } = aim.plan;
  const modifiers = underRuling(aim.plan.modifiers, ruling);
  const { damage, hazard } = aim.blast;
  return (
    <>
      <Head
        caption={`${feet} ft · ${explosive.name}`}
        title={hazard.radius ? `${hazard.radius} ft radius` : 'One spot'}
        odds={oddsOf(modifiers, throwNeeds(combatant(situation.world, aim.command.by)))}
        outcome="On target, or else 10 ft off"
      />
      <ModifierRows modifiers={modifiers} />
      {damage && (
        <Row lead={dc} title="Dexterity save for half">
          {hazard.pv ? `PV ${hazard.pv}: only total cover of AV ${hazard.pv} shelters` : 'Total cover shelters'}
        </Row>
      )}
      {damage && <Caught situation={situation} hazard={hazard} />}
      <Foot
        {...{ situation, aim }}
        verb={aim.command.launcher ? 'Launch' : 'Throw'}
        damage={damage?.dice ?? 'No damage'}
        detail={damage?.type}
      />
    </>
  );
}

export function FieldCard({ situation, aim }: { situation: Situation; aim: AimOf<'field'> }): ReactElement {
  const { hazard, damage } = aim.field;
  return (
    <>
      <Head caption="No attack roll" title="Suppressive fire" outcome="Lasts until your next turn, or until you move" />
      <Row lead={`PV ${hazard.pv ?? 0}`} title="Hits all who are in it or enter it">
        Only total cover of AV {hazard.pv ?? 0} shelters
      </Row>
      <Caught situation={situation} hazard={hazard} />
      <Foot {...{ situation, aim }} verb="Fire" damage={damage.dice} detail={damage.type} />
    </>
  );
}
