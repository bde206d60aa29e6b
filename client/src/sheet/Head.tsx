import { classOf, heroSheetOf, ORIGIN_KINDS, originOf } from '@setpiece/shared';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { HeroBuildButtons } from '../builder/HeroBuildButtons.tsx';
import { Requests } from '../builder/Requests.tsx';
import { EffectChips } from '../hud/bar/EffectChips.tsx';
import { Pools } from '../hud/talents/Pools.tsx';
import { Face } from '../icons/Face.tsx';
import { Button } from '../ui/index.ts';
import { ExportHero, ImportHero } from './files.tsx';
import { openSheet } from './index.tsx';
import type { SheetProps } from './parts.tsx';

export function Head({ acting }: SheetProps): ReactElement {
  const { actor: who, world } = acting;
  const { concept, level, wealth, build } = heroSheetOf(who);
  const heroClass = classOf(who);
  const standing = [
    heroClass && concept !== heroClass.name && concept,
    heroClass?.archetype.name,
    ...ORIGIN_KINDS.map((kind) => build && originOf(world.content, build, kind)?.name),
    wealth !== undefined && `Wealth Level ${wealth}`,
  ];
  return (
    <div className="row sheet-head">
      <Face who={who} size={48} />
      <p>
        <b className="heading">
          Level {level} {heroClass?.name ?? concept}
        </b>
        <br />
        <span className="soft">{standing.filter(Boolean).join(' · ')}</span>
      </p>
      <EffectChips who={who} />
      <Pools situation={acting} who={who} />
      <div className="row sheet-tools">
        <Requests who={who} />
        <HeroBuildButtons who={who} onOpen={() => openSheet(undefined)} />
        <ExportHero who={who} />
        <ImportHero size="small" />
        <Button size="small" onClick={() => window.print()}>
          <Printer /> Print
        </Button>
      </div>
    </div>
  );
}
