import { belongingsOf, heroSheetOf, ORIGIN_KINDS, originOf, PERSONA, reviewBuild, titleOf } from '@setpiece/shared';
import type { ReactNode } from 'react';
import { Section, type SheetProps } from './parts.tsx';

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
