import { oddsOf, underRuling } from '@setpiece/shared';
import { BrickWall } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AimOf } from '../../battle/aim.ts';
import { useBattle } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { Foot, Head, ModifierRows, Row } from './rows.tsx';

export function SmashCard({ situation, aim }: { situation: Situation; aim: AimOf<'smash'> }): ReactElement {
  const ruling = useBattle((battle) => battle.ruling);
  const { attack, barrier, defense, pv, breaks } = aim.plan;
  const modifiers = underRuling(aim.plan.modifiers, ruling);
  return (
    <>
      <Head
        caption={`${attack.feet} ft · ${attack.weapon.name}`}
        title={barrier?.name ?? 'An object'}
        odds={oddsOf(modifiers, attack.isMelee ? Number.NEGATIVE_INFINITY : defense)}
        outcome="Chance to hit"
      />
      <ModifierRows modifiers={modifiers} />
      <Row lead={<BrickWall size={22} />} title={barrier ? `PV ${pv} vs AV ${barrier.av}` : `PV ${pv}`}>
        {barrier ? (breaks ? 'A hit breaks a section of it' : 'It stays standing') : 'The GM says what a hit does'}
      </Row>
      <Foot {...{ situation, aim }} verb="Smash" damage={`PV ${pv}`} />
    </>
  );
}
