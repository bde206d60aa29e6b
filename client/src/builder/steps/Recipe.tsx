import {
  ABILITIES,
  ABILITY_NAMES,
  BUILD_LIMITS,
  type CustomOrigin,
  EQUIPMENT_CATEGORIES,
  EQUIPMENT_POINTS,
  LIMITS,
  type OriginKind,
  PART_POINTS,
  SKILLS,
  titleOf,
  WEALTH_POINTS,
} from '@setpiece/shared';
import type { ReactElement } from 'react';
import { Checkbox, TextField, toggled } from '../../ui/index.ts';
import { Group, Option, Prose } from '../parts.tsx';
import { typed, type Work } from '../work.ts';
import { Verdict } from './Verdict.tsx';

const inHalves = (points: number): string => `${Math.floor(points) || ''}${points % 1 ? '½' : ''}` || 'free';

/** A background or a profession of the player's own. */
export function Recipe({ work, kind, custom }: { work: Work; kind: OriginKind; custom: CustomOrigin }): ReactElement {
  const { scores, skills, equipment, expertise, wealth } = custom;
  const isJob = kind === 'profession';
  const set = (changes: Partial<CustomOrigin>): void => work.change({ [kind]: { ...custom, ...changes } });
  const pills = <T extends string | number>(
    all: readonly T[],
    picked: readonly (T | undefined)[],
    labelOf: (one: T) => string,
    changes: (one: T) => Partial<CustomOrigin>,
  ): ReactElement[] =>
    all.map((one) => (
      <Option key={one} label={labelOf(one)} picked={picked.includes(one)} onClick={() => set(changes(one))} />
    ));
  return (
    <>
      <Verdict {...{ work, kind, custom }} />
      <TextField
        label={`Name of the ${kind}`}
        maxLength={LIMITS.nameLength}
        value={custom.name ?? ''}
        onChange={(name) => set({ name: typed(name) })}
      />
      <Group title="+1 to" note={isJob ? `${inHalves(PART_POINTS.score)} point each` : 'One ability'}>
        {pills(
          ABILITIES,
          scores,
          (one) => ABILITY_NAMES[one],
          (one) => ({ scores: isJob ? toggled(scores, one) : [one] }),
        )}
      </Group>
      <Group title="Skills" note={isJob && `${inHalves(PART_POINTS.skill)} point each`}>
        {pills(SKILLS, skills, titleOf, (one) => ({
          skills: toggled(skills, one),
          expertise: expertise === one ? undefined : expertise,
        }))}
      </Group>
      <Group
        title="Equipment"
        note={isJob && `Points: ${EQUIPMENT_CATEGORIES.map((one) => inHalves(EQUIPMENT_POINTS[one])).join(', ')}`}
      >
        {pills(EQUIPMENT_CATEGORIES, equipment, titleOf, (one) => ({ equipment: toggled(equipment, one) }))}
      </Group>
      {isJob ? (
        <>
          <Group title="Wealth Level" note={`Points: ${[...WEALTH_POINTS.values()].map(inHalves).join(', ')}`}>
            {pills([...WEALTH_POINTS.keys()], [wealth], String, (one) => ({ wealth: one }))}
          </Group>
          <Group
            title="Expertise"
            note={`${inHalves(PART_POINTS.expertise)} point, in one of its skills, in place of a feature`}
          >
            {pills(skills, [expertise], titleOf, (one) => ({ expertise: expertise === one ? undefined : one }))}
          </Group>
        </>
      ) : (
        <Checkbox label="Another language" checked={!!custom.language} onChange={(language) => set({ language })} />
      )}
      <Prose
        label={isJob ? `Feature (${inHalves(PART_POINTS.feature)} point)` : 'Feature'}
        placeholder="Advantage on a kind of check, in a certain situation. The GM applies it."
        longest={BUILD_LIMITS.feature}
        value={custom.feature}
        onChange={(feature) => set({ feature: typed(feature) })}
      />
      <Prose
        label="Iconic equipment"
        longest={BUILD_LIMITS.feature}
        value={custom.keepsakes}
        onChange={(keepsakes) => set({ keepsakes: typed(keepsakes) })}
      />
    </>
  );
}
