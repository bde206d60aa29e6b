import { ABILITY_NAMES, listed, talentsAt, titleOf } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { Chosen, Facts, Features, Group, Option } from '../parts.tsx';
import { Questions } from '../Questions.tsx';
import type { Work } from '../work.ts';

export function Classes({ world, build, change, onPick }: Work & { onPick?: () => void }): ReactElement[] {
  const classes = [...world.content.classes.values()];
  return [...new Set(classes.map(({ archetype }) => archetype))].map((archetype) => (
    <Group key={archetype.id} title={archetype.name} note={archetype.summary} cards>
      {classes
        .filter((one) => one.archetype === archetype)
        .map(({ id, name, summary }) => (
          <Option
            key={id}
            label={name}
            detail={summary}
            picked={build.class === id}
            onClick={() => {
              change({ class: id });
              onPick?.();
            }}
          />
        ))}
    </Group>
  ));
}

export function ClassStep(work: Work): ReactElement {
  const { heroClass } = work.review;
  const [isChanging, setChanging] = useState(false);
  if (!heroClass || isChanging) return <Classes {...work} onPick={() => setChanging(false)} />;
  const { name, summary, archetype, saves, equipment } = heroClass;
  return (
    <>
      <Chosen name={name} what="class" onChange={() => setChanging(true)}>
        <p>{summary}</p>
        <Facts
          facts={{
            Archetype: `${archetype.name}, with a d${archetype.hitDie} Hit Die`,
            Saves: listed(saves.map((ability) => ABILITY_NAMES[ability])),
            Equipment: listed(equipment.map(titleOf)),
          }}
        />
        <Features features={talentsAt(heroClass, 1)} />
      </Chosen>
      <Questions work={work} where={({ step }) => step === 'class'} />
    </>
  );
}
