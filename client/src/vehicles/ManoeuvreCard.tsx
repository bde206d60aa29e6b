import { blockOf, type Combatant, CRASHES, crashDc, isBrokenIn, isVehicle, modeOf, type Ram } from '@setpiece/shared';
import { BrickWall, Footprints, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { AimOf } from '../battle/aim.ts';
import type { Situation } from '../battle/tools/tool.ts';
import { bonusOf, percent } from '../hud/aim/odds.ts';
import { Foot, Head, ModifierRows, Row } from '../hud/aim/rows.tsx';
import { MANOEUVRE_NAMES, type Manoeuvre } from './manoeuvres.ts';
import { speedName } from './status.ts';

function CrashRows({ ram: { vehicle, victim, into, speed, dc }, name }: { ram: Ram; name: string }): ReactNode {
  if (!into) return undefined;
  const [{ av }, { pv, belted }] = [blockOf(vehicle), CRASHES[speed]];
  const isHurt = isBrokenIn(speed, av, into.av);
  const harm = `It makes a damage save, and belted passengers take ${belted ?? 'nothing'}`;
  return (
    <>
      {victim && !isVehicle(victim) ? (
        <Row lead={<Footprints size={22} />} title={`DC ${dc} Dexterity save for half`}>
          It can Dive for Cover, if it has its reaction and sees this coming
        </Row>
      ) : (
        <Row lead={<BrickWall size={22} />} title={`${name}: PV ${av + pv} vs AV ${into.av}`}>
          {isBrokenIn(speed, into.av, av) ? 'It is damaged' : 'It holds'}
        </Row>
      )}
      <Row
        lead={<TriangleAlert size={22} className={isHurt ? 'problem' : 'soft'} />}
        title={`${vehicle.name}: PV ${into.av + pv} vs AV ${av}`}
      >
        {speed === 'air' ? 'It is destroyed, with everyone aboard' : isHurt ? harm : 'It is unharmed'}
      </Row>
    </>
  );
}

function DuelRows({ plan: { kind, duel }, rival }: { plan: Manoeuvre; rival: Combatant }): ReactNode {
  if (!duel || duel.modifiers.length === 0) return undefined;
  const { modifiers, against, odds } = duel;
  const mode = against && modeOf(against);
  return (
    <>
      <ModifierRows modifiers={modifiers} title="To drive" />
      <Row lead={against ? bonusOf(against) : '?'} title="The other driver">
        {!against ? 'Their skill is unknown' : mode === 'normal' ? 'A tie changes nothing' : `With ${mode}`}
      </Row>
      {kind === 'push' && (
        <Row lead={<TriangleAlert size={22} />} title={`A win: ${rival.name} risks a crash, DC ${crashDc(rival)}`}>
          Losing by 5 or more risks your own{odds ? `: ${percent(odds.botches)}` : ''}
        </Row>
      )}
    </>
  );
}

export function ManoeuvreCard({ situation, aim }: { situation: Situation; aim: AimOf<'manoeuvre'> }): ReactElement {
  const { plan } = aim;
  const { kind, victim, duel, ram } = plan;
  const name = victim?.name ?? ram?.barriers[0]?.barrier.name ?? 'Open ground';
  const outcome = duel?.modifiers.length
    ? duel.odds
      ? `${percent(duel.odds.wins)} to win the contest`
      : 'A contest between the drivers'
    : 'It takes no roll to hit';
  const verb = MANOEUVRE_NAMES[kind];
  return (
    <>
      <Head caption={ram ? `${verb} · ${speedName(ram.speed)}` : verb} title={name} outcome={outcome} />
      {victim && <DuelRows plan={plan} rival={victim} />}
      {ram && <CrashRows {...{ ram, name }} />}
      <Foot
        {...{ situation, aim, verb }}
        damage={ram ? (CRASHES[ram.speed].dice ?? 'Fatal') : ''}
        detail={ram && 'bludgeoning'}
      />
    </>
  );
}
