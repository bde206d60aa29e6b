import { type Blindness, whyUnseeing } from '@setpiece/shared';
import { CloudFog, EyeOff, Hourglass, Moon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { Banner } from '../ui/index.ts';
import './fog.css';

const ICONS: Record<Blindness['cause'], ReactNode> = {
  'no-scene': <Hourglass />,
  covered: <Hourglass />,
  'no-hero': <EyeOff />,
  unconscious: <EyeOff />,
  blinded: <EyeOff />,
  smoke: <CloudFog />,
  darkness: <Moon />,
};

/** Tells a player who sees nothing why. */
export function Unseeing({ situation: { world, seat } }: { situation: Situation }): ReactNode {
  const blindness = whyUnseeing(world, seat);
  return (
    blindness && (
      <div className="stack banners fog-notice">
        <Banner icon={ICONS[blindness.cause]} title={blindness.text[0]} detail={blindness.text[1]} />
      </div>
    )
  );
}
