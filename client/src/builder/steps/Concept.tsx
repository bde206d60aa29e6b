import { LIMITS, suggestName } from '@setpiece/shared';
import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton, TextField } from '../../ui/index.ts';
import { anyVariety, typed, type Work } from '../work.ts';
import { Classes } from './Class.tsx';
import { LevelSelect } from './Levels.tsx';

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
