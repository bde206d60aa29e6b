import type { ReactElement } from 'react';
import { Along, Band, Block, Clump, Flecks, Fringe, Glow, INK, STRETCH, Stripe, WAY } from './parts.tsx';

/** A way that winds, and leaves the stretch as it came in. */
function Trail({ width, colour }: { width: number; colour: string }): ReactElement {
  const [quarter, middle] = [STRETCH / 4, WAY / 2];
  return (
    <path
      d={`M0 ${middle}q${quarter / 2} -44 ${quarter} 0t${quarter} 0t${quarter} 0t${quarter} 0`}
      fill="none"
      stroke={colour}
      strokeWidth={width}
      strokeLinecap="round"
    />
  );
}

export function Woodland(): ReactElement {
  return (
    <>
      <Band y={-20} height={WAY + 40} fill="#1b3026" />
      <Flecks y={0} height={WAY} colour="#7fe3a622" length={7} count={200} />
      <Trail width={170} colour="#40382c" />
      <Flecks y={105} height={110} colour="#00000030" length={22} count={70} />
      <Along
        count={4}
        draw={(x, luck) => (
          <>
            <Glow x={x + 200} y={110 + luck(1) * 90} r={180} light="cold" />
            <Block x={x + 50} y={252} width={92} height={20} rx={9} fill="#5b4630" />
            <Clump x={x + 290} y={62} r={16 + luck(2) * 10} of="rock" />
          </>
        )}
      />
      {[-110, -14, WAY + 110, WAY + 18].map((y) => (
        <Fringe key={y} y={y} r={62} count={17} of="leaves" />
      ))}
    </>
  );
}

export function Caves(): ReactElement {
  return (
    <>
      <Band y={-20} height={WAY + 40} fill="#242125" />
      <Trail width={200} colour="#37312f" />
      <Flecks y={40} height={240} colour="#00000040" length={26} count={90} />
      <Along
        count={4}
        draw={(x, luck) => (
          <>
            <ellipse
              cx={x + 90}
              cy={262}
              rx={50 + luck(1) * 30}
              ry={20}
              fill="#12384a"
              stroke="#62d0f033"
              strokeWidth={3}
            />
            {[0, 44, 88].map((step) => (
              <Block key={step} x={x + 200 + step} y={196 + luck(step) * 50} width={38} height={30} fill="#4a443e" />
            ))}
            <circle cx={x + 60} cy={66} r={19} fill="#6d655a" stroke={INK} strokeWidth={2} />
            <circle cx={x + 60} cy={66} r={12} fill="none" stroke="#00000044" strokeWidth={4} strokeDasharray="3 3" />
            <Glow x={x + 230} y={70} r={190} />
            <circle cx={x + 230} cy={62} r={5} fill="#ffe2ad" />
          </>
        )}
      />
      {[-100, -12, WAY + 100, WAY + 16].map((y) => (
        <Fringe key={y} y={y} r={64} count={20} of="rock" />
      ))}
    </>
  );
}

export function BackRoads(): ReactElement {
  return (
    <>
      <Stripe y={-110} colour="#1b2a1c" width={170} dash="9 11" />
      <Band y={-24} height={WAY + 48} fill="#1b3026" />
      <Band y={14} height={WAY - 28} fill="#463c2e" />
      <Flecks y={16} height={WAY - 32} colour="#00000040" length={6} count={220} />
      <Band y={36} height={WAY - 72} fill="#2b2f34" />
      <Stripe y={WAY / 2} colour="#b98f45aa" width={4} dash="60 40" />
      <Flecks y={44} height={232} colour="#00000030" length={110} />
      <Stripe y={2} colour="#7d6444" />
      <Stripe y={2} colour="#96794f" width={9} dash="9 71" />
      <Fringe y={-36} r={46} count={7} of="leaves" />
      <Fringe y={WAY + 34} r={52} count={13} of="leaves" />
      <Along count={2} draw={(x) => <Glow x={x + 400} y={90} r={300} light="cold" />} />
    </>
  );
}
