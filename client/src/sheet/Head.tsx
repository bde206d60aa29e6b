import {
  belongingsOf,
  classOf,
  heroSheetOf,
  ORIGIN_KINDS,
  originOf,
  PERSONA,
  reviewBuild,
  titleOf,
} from '@setpiece/shared';
import { Printer } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { HeroBuildButtons, Requests } from '../builder/HeroBuildButtons.tsx';
import { Effects } from '../hud/bar/Identity.tsx';
import { Face } from '../hud/parts.tsx';
import { Pools } from '../hud/talents/Pools.tsx';
import { Button } from '../ui/index.ts';
import { ExportHero, ImportHero } from './files.tsx';
import { openSheet } from './index.tsx';
import { Section, type SheetProps } from './parts.tsx';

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
      <Effects who={who} />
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

/** Who the hero is, as written in the builder. */
export function Persona({ acting: { actor, world } }: SheetProps): ReactNode {
  const { build } = heroSheetOf(actor);
  if (!build) return undefined;
  const origins = ORIGIN_KINDS.flatMap((kind) => originOf(world.content, build, kind) ?? []);
  const entries = [
    ['Nationality', build.nationality],
    ['Languages', reviewBuild(world.content, build).languages.join(', ')],
    ...origins.map(({ name, summary }) => [name, summary]),
    ['Belongings', belongingsOf(world.content, build).join('; ')],
    ...PERSONA.map((part) => [titleOf(part), build.persona?.[part]]),
  ];
  return (
    <Section title="Persona">
      <ul>
        {[...entries.entries()].map(
          ([place, [name, text]]) =>
            text && (
              <li key={place} className="sheet-entry">
                <b className="sheet-name">{name}</b> <span className="soft">{text}</span>
              </li>
            ),
        )}
      </ul>
    </Section>
  );
}
