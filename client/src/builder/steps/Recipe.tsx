import {
  ABILITIES,
  ABILITY_NAMES,
  BUILD_LIMITS,
  type CustomOrigin,
  EQUIPMENT_CATEGORIES,
  LIMITS,
  type OriginKind,
  originFault,
  PROFESSION_POINTS,
  professionPoints,
  SKILLS,
  titleOf,
} from '@setpiece/shared';
import type { ReactElement } from 'react';
import { Checkbox, TextField, toggled } from '../../ui/index.ts';
import { Group, Option, Prose } from '../parts.tsx';
import { typed, type Work } from '../work.ts';

const WEALTH_LEVELS = [1, 2, 3, 4, 5];

/** A background or a profession of the player's own. */
export function Recipe({ work, kind, custom }: { work: Work; kind: OriginKind; custom: CustomOrigin }): ReactElement {
  const { scores, skills, equipment, expertise, wealth } = custom;
  const isJob = kind === 'profession';
  const set = (changes: Partial<CustomOrigin>): void => work.change({ [kind]: { ...custom, ...changes } });
  const fault = originFault(work.world.content, work.build, kind);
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
      <p role="status" className={`card builder-recipe ${fault ? 'act' : 'safe'}`}>
        {isJob && `${professionPoints(custom)} of ${PROFESSION_POINTS} points. `}
        {fault ?? 'It follows the recipe.'}
      </p>
      <TextField
        label={`Name of the ${kind}`}
        maxLength={LIMITS.nameLength}
        value={custom.name ?? ''}
        onChange={(name) => set({ name: typed(name) })}
      />
      <Group title="+1 to" note={isJob ? '1 point each' : 'One ability'}>
        {pills(
          ABILITIES,
          scores,
          (one) => ABILITY_NAMES[one],
          (one) => ({ scores: isJob ? toggled(scores, one) : [one] }),
        )}
      </Group>
      <Group title="Skills" note={isJob && '½ point each'}>
        {pills(SKILLS, skills, titleOf, (one) => ({
          skills: toggled(skills, one),
          expertise: expertise === one ? undefined : expertise,
        }))}
      </Group>
      <Group title="Equipment" note={isJob && 'Basic is free, Military 1 point, the others ½'}>
        {pills(EQUIPMENT_CATEGORIES, equipment, titleOf, (one) => ({ equipment: toggled(equipment, one) }))}
      </Group>
      {isJob ? (
        <>
          <Group title="Wealth Level" note="½, 1, 1½, 2½ or 3½ points">
            {pills(WEALTH_LEVELS, [wealth], String, (one) => ({ wealth: one }))}
          </Group>
          <Group title="Expertise" note="½ point, in one of its skills, in place of a feature">
            {pills(skills, [expertise], titleOf, (one) => ({ expertise: expertise === one ? undefined : one }))}
          </Group>
        </>
      ) : (
        <Checkbox label="Another language" checked={!!custom.language} onChange={(language) => set({ language })} />
      )}
      <Prose
        label={isJob ? 'Feature (½ point)' : 'Feature'}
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
