import type { ReactElement } from 'react';
import { scatter } from '../../map/scenery/scatter.ts';
import { Along, Band, Block, Clump, Flecks, Glow, INK, oneOf, Slabs, StreetLamp, Stripe, WAY } from './parts.tsx';

const ROOFS = ['#1a222c', '#20252d', '#251f22', '#18242a'];
const AWNINGS = ['#8c4638', '#2f6f66', '#a07c3a', '#3f5682'];
const COATS = ['#566273', '#6b5a4a', '#4c6358', '#6d5263'];

export function Passerby({ x, y }: { x: number; y: number }): ReactElement {
  return (
    <>
      <ellipse cx={x} cy={y} rx={9} ry={15} fill={oneOf(COATS, scatter(x, y))} stroke={INK} strokeWidth={1.5} />
      <circle cx={x + 1} cy={y} r={6.5} fill="#1b1715" />
    </>
  );
}

function Buildings({ y }: { y: number }): ReactElement {
  return (
    <Along
      count={8}
      seed={y}
      draw={(x, luck) => (
        <>
          <Block x={x + 4} y={y} width={190} height={170} fill={oneOf(ROOFS, luck(1))} />
          <Block x={x + 24 + luck(2) * 100} y={y + 30 + luck(3) * 80} width={38} height={28} fill="#2a343f" />
        </>
      )}
    />
  );
}

export function CityRoads(): ReactElement {
  return (
    <>
      <Flecks y={-220} height={760} colour="#62d0f012" length={90} count={90} />
      <Band y={WAY} height={14} fill="#00000060" />
      <Slabs y={0} height={WAY} fill="#3b434b" count={40} />
      <Band y={18} height={WAY - 36} fill="#242d37" />
      <Stripe y={25} colour="#b98f45" />
      <Stripe y={WAY - 25} colour="#8a939b" />
      <Stripe y={115} colour="#8a939b99" width={4} dash="88 112" />
      <Stripe y={205} colour="#8a939b99" width={4} dash="88 112" />
      <Flecks y={36} height={250} colour="#ffffff0b" length={150} />
      <Along count={4} draw={(x) => <StreetLamp x={x + 200} y={0} />} />
    </>
  );
}

export function Streets(): ReactElement {
  return (
    <>
      <Buildings y={-176} />
      <Buildings y={WAY + 6} />
      {[0, 40, 80, 120, 160, 200, 240, 280].map((y) => (
        <Slabs key={y} y={y} height={40} fill={y < 40 || y > 240 ? '#3b434b' : '#2f3740'} count={y % 80 ? 20 : 25} />
      ))}
      <Along
        count={8}
        draw={(x, luck) => (
          <>
            <Block x={x + 30} y={-8} width={120} height={42} fill={oneOf(AWNINGS, luck(1))} />
            <path d={`M${x + 37} 13h108`} stroke="#f3efe655" strokeWidth={39} strokeDasharray="12 12" />
            <Passerby x={x + 50 + luck(2) * 90} y={50} />
            {luck(4) < 0.5 ? (
              <Clump x={x + 90} y={WAY - 14} r={30} of="leaves" />
            ) : (
              <Block x={x + 60} y={WAY - 30} width={66} height={20} fill="#6a5339" />
            )}
          </>
        )}
      />
      <Along count={4} draw={(x) => <StreetLamp x={x + 190} y={0} />} />
    </>
  );
}

function Offices({ y }: { y: number }): ReactElement {
  return (
    <Along
      count={8}
      seed={y}
      draw={(x, luck) => (
        <>
          <rect x={x} y={y} width={200} height={150} fill={oneOf(ROOFS, luck(1))} stroke="#4b555f" strokeWidth={6} />
          <Block x={x + 30 + luck(2) * 50} y={y + 70} width={84} height={38} fill="#4a3d30" />
          <rect x={x + 58 + luck(2) * 50} y={y + 82} width={28} height={5} fill="#a5e4f288" />
          <circle cx={x + 72 + luck(2) * 50} cy={y + 54} r={12} fill="#2f3a46" stroke={INK} strokeWidth={2} />
        </>
      )}
    />
  );
}

export function Building(): ReactElement {
  return (
    <>
      <Offices y={-150} />
      <Offices y={WAY} />
      <Slabs y={0} height={WAY} fill="#39414a" count={32} />
      <Band y={56} height={208} fill="#283545" />
      <Stripe y={66} colour="#b98f4555" />
      <Stripe y={254} colour="#b98f4555" />
      {[2, WAY - 2].map((y) => (
        <g key={y}>
          <Stripe y={y} colour="#b4bdc5" width={8} />
          <Stripe y={y} colour="#6fb4c6" width={5} dash="0 30 110 260" />
          <Stripe y={y} colour="#d09a5b" width={9} dash="0 250 52 98" />
        </g>
      ))}
      <Along
        count={4}
        draw={(x, luck) => (
          <>
            <Glow x={x + 200} y={160} r={190} light="cold" />
            <Clump x={x + 180} y={28} r={19} of="leaves" />
            <Block x={x + 330} y={10} width={54} height={30} fill={oneOf(AWNINGS, luck(1))} />
            <Block x={x + 90 + luck(2) * 30} y={WAY - 42} width={96} height={30} rx={8} fill="#51463c" />
          </>
        )}
      />
    </>
  );
}

function Fan({ x, y }: { x: number; y: number }): ReactElement {
  return (
    <>
      <Block x={x - 24} y={y - 22} width={48} height={44} fill="#66717c" />
      <circle cx={x} cy={y} r={14} fill="#1b222a" />
      <path d={`M${x - 9} ${y - 9}l18 18m0 -18l-18 18`} stroke="#8a939b" strokeWidth={4} />
    </>
  );
}

export function Rooftops(): ReactElement {
  return (
    <>
      <Stripe y={-60} colour="#ffc47755" dash="8 42 5 70" />
      <Stripe y={-44} colour="#ff5a4755" dash="6 60 9 25" />
      <Along
        count={4}
        draw={(x, luck) => (
          <>
            <Glow x={x + 376} y={170} r={150} />
            <path d={`M${x + 376} -200v700`} stroke="#ffc47730" strokeWidth={2} strokeDasharray="10 14" />
            <rect
              x={x + 340}
              y={70 + luck(1) * 150}
              width={74}
              height={20}
              fill="#7d6444"
              stroke={INK}
              strokeWidth={2}
            />
            <Block x={x} y={luck(2) * 14 - 8} width={352} height={WAY} fill={oneOf(['#59626b', '#7a4f40'], luck(3))} />
            <rect
              x={x + 11}
              y={luck(2) * 14 + 3}
              width={330}
              height={WAY - 22}
              fill={oneOf(['#2b333c', '#323238', '#29363a'], luck(4))}
            />
            <Fan x={x + 56} y={50} />
            <Fan x={x + 112} y={50} />
            <Block x={x + 50 + luck(5) * 60} y={250} width={110} height={40} fill="#3f7584" />
            <circle cx={x + 294} cy={60} r={36} fill="#00000050" />
            <circle cx={x + 288} cy={53} r={35} fill="#6a5339" stroke={INK} strokeWidth={2} />
            <path d={`M${x + 253} 53h70m-35 -35v70m-25 -60l50 50m0 -50l-50 50`} stroke="#00000044" strokeWidth={2} />
            <Glow x={x + 320} y={284} r={34} light="brake" />
            <circle cx={x + 320} cy={284} r={4} fill="#ff5a47" />
          </>
        )}
      />
      <Flecks y={90} height={150} colour="#ffffff08" length={30} />
    </>
  );
}

export function Underground(): ReactElement {
  return (
    <>
      <Slabs y={-34} height={WAY + 68} fill="#45302a" count={50} />
      <Stripe y={-22} colour="#3e5a55" width={9} />
      <Stripe y={-22} colour="#678780" width={14} dash="8 152" />
      <Band y={0} height={WAY} fill="#1b2026" />
      <Flecks y={70} height={240} colour="#ffffff12" length={5} count={260} />
      <Slabs y={0} height={60} fill="#3b434b" count={25} />
      <Stripe y={53} colour="#c9a03c" width={7} dash="14 6" />
      {[126, 250].map((y) => (
        <g key={y}>
          <Stripe y={y} colour="#3a3028" width={84} dash="14 26" />
          <Stripe y={y - 26} colour="#77828c" width={5} />
          <Stripe y={y + 26} colour="#77828c" width={5} />
        </g>
      ))}
      <Along
        count={5}
        draw={(x) => (
          <>
            <Glow x={x + 160} y={20} r={160} light="cold" />
            <rect x={x + 132} y={0} width={56} height={6} rx={3} fill="#d9f5fb" />
            <Block x={x} y={10} width={28} height={28} fill="#59626b" />
            <Glow x={x + 40} y={WAY} r={44} light="brake" />
          </>
        )}
      />
    </>
  );
}
