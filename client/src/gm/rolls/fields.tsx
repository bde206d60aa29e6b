import {
  ABILITIES,
  ABILITY_NAMES,
  type Combatant,
  type Id,
  isHero,
  SKILL_ABILITIES,
  SKILLS,
  type Trial,
  trialName,
} from '@setpiece/shared';
import type { ReactElement } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { Face } from '../../icons/Face.tsx';
import { Select, Toggle, toggled } from '../../ui/index.ts';

const TRIALS: Trial[] = [
  ...SKILLS.map((skill): Trial => ({ is: 'check', skill })),
  ...ABILITIES.map((ability): Trial => ({ is: 'check', ability })),
  ...ABILITIES.map((ability): Trial => ({ is: 'save', ability })),
  { is: 'luck' },
];

export const skillOf = (trial: Trial): (typeof SKILLS)[number] | undefined =>
  trial.is === 'check' ? trial.skill : undefined;

export function TrialField({
  label,
  trial,
  onChange,
}: {
  label: string;
  trial: Trial;
  onChange(trial: Trial): void;
}): ReactElement {
  const skill = skillOf(trial);
  return (
    <>
      <Select
        label={label}
        hideLabel
        className="grow"
        value={trialName(skill ? { is: 'check', skill } : trial)}
        options={TRIALS.map((one) => ({ value: trialName(one), label: trialName(one) }))}
        onChange={(name) => onChange(TRIALS.find((one) => trialName(one) === name) ?? trial)}
      />
      {skill && trial.is === 'check' && (
        <Select
          label={`Ability for ${label}`}
          hideLabel
          value={trial.ability ?? SKILL_ABILITIES[skill]}
          options={ABILITIES.map((value) => ({ value, label: ABILITY_NAMES[value].slice(0, 3) }))}
          onChange={(ability) => onChange({ ...trial, ability })}
        />
      )}
    </>
  );
}

interface RollersProps {
  everyone: readonly Combatant[];
  /** Picking nobody means all the heroes. */
  orHeroes?: boolean;
  picked: Id[];
  onChange(picked: Id[]): void;
}

export function Rollers({ everyone, orHeroes, picked, onChange }: RollersProps): ReactElement {
  return (
    <div className="chips roll-targets">
      {orHeroes && everyone.some(isHero) && (
        <Toggle on={picked.length === 0} onChange={() => onChange([])}>
          All heroes
        </Toggle>
      )}
      {everyone.map((who) => (
        <Toggle
          key={who.id}
          aria-label={who.name}
          on={picked.includes(who.id)}
          onChange={() => onChange(toggled(picked, who.id))}
        >
          <Face who={who} size={18} /> {shortName(who)}
        </Toggle>
      ))}
    </div>
  );
}
