import { ABILITY_NAMES, LIMITS, listed, suggestName, talentsAt, titleOf } from '@setpiece/shared';
import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { IconButton, Select, TextField } from '../../ui/index.ts';
import { Chosen, Facts, Features, Group, Option } from '../parts.tsx';
import { Questions } from '../Questions.tsx';
import { anyVariety, typed, type Work } from '../work.ts';

function Classes({ world, build, change, onPick }: Work & { onPick?: () => void }): ReactElement[] {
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

export function LevelSelect({ build, highestLevel, change }: Work): ReactElement {
  const levels = Array.from({ length: Math.max(highestLevel, build.level) }, (_, index) => String(index + 1));
  return (
    <Select
      label="Level"
      className="builder-level"
      value={String(build.level)}
      options={levels.map((value) => ({ value, label: value }))}
      onChange={(level) => change({ level: Number(level) })}
    />
  );
}

export function ConceptStep(work: Work): ReactElement {
  const { build, change } = work;
  return (
    <>
      <div className="builder-columns">
        <div className="row builder-fields">
          <TextField
            label="Name"
            className="grow"
            maxLength={LIMITS.nameLength}
            value={build.name ?? ''}
            onChange={(name) => change({ name: typed(name) })}
          />
          <IconButton label="Suggest a name" onClick={() => change({ name: suggestName(anyVariety()) })}>
            <Dices />
          </IconButton>
          <LevelSelect {...work} />
        </div>
        <TextField
          label="In a few words"
          placeholder="A stunt driver with debts"
          maxLength={LIMITS.nameLength}
          value={build.concept ?? ''}
          onChange={(concept) => change({ concept: typed(concept) })}
        />
      </div>
      <p className="soft">Pick a class. In a hurry? “Fill in the rest” makes a finished hero of it.</p>
      <Classes {...work} />
    </>
  );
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
