import {
  ABILITIES,
  ABILITY_NAMES,
  builtTerms,
  claimsFor,
  heroSheetOf,
  type Id,
  SKILLS,
  type Term,
  type Trial,
  titleOf,
  trialModifiers,
} from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { direct } from '../hud/actions/action.ts';
import { bonusOf } from '../hud/aim/odds.ts';
import { Claims } from '../hud/prompts/Claims.tsx';
import { describeSum, describeTerms, Line, Section, type SheetProps } from './parts.tsx';

const CHECKS = [
  ...ABILITIES.map((ability) => ({ is: 'check', ability }) as const),
  ...SKILLS.map((skill) => ({ is: 'check', skill }) as const),
];

/** Abilities, saves and skills. A ticked feature counts in the next check that it bears on. */
export function Trials({ acting }: SheetProps): ReactElement {
  const { actor: who } = acting;
  const { scores, skills, saves, expertise } = heroSheetOf(who);
  const built = builtTerms(who);
  const [ticked, setTicked] = useState<Id[]>([]);
  const claims = new Map(CHECKS.flatMap((trial) => claimsFor(who, trial)).map((claim) => [claim.id, claim]));
  function line(
    name: string,
    trial: Exclude<Trial, { is: 'luck' }>,
    isTrained = false,
    basis: Term[] = [],
  ): ReactElement {
    const using = claimsFor(who, trial).flatMap(({ id }) => (ticked.includes(id) ? id : []));
    const modifiers = trialModifiers(who, { trial }, { using });
    const roll = direct(
      acting,
      name,
      trial.is === 'save'
        ? { do: 'save', ability: trial.ability }
        : { do: 'check', ability: trial.ability, skill: trial.skill, using },
    );
    function perform(): void {
      roll.perform();
      setTicked(ticked.filter((id) => !using.includes(id)));
    }
    return (
      <Line
        key={name}
        className={isTrained ? 'sheet-line sheet-trained' : 'sheet-line'}
        name={name}
        figure={bonusOf(modifiers)}
        sum={describeSum(modifiers) + (basis.length > 1 ? ` · Score: ${describeTerms(basis)}` : '')}
        action={{ ...roll, perform }}
      />
    );
  }
  return (
    <>
      <Section title="Abilities">
        <div className="sheet-pairs">
          {ABILITIES.flatMap((ability) => [
            line(
              `${ABILITY_NAMES[ability]} ${scores[ability]}`,
              { is: 'check', ability },
              false,
              built?.scores[ability],
            ),
            line(`${ABILITY_NAMES[ability]} save`, { is: 'save', ability }, saves.includes(ability)),
          ])}
        </div>
      </Section>
      <Section title="Skills">
        <Claims claims={[...claims.values()]} ticked={ticked} onChange={setTicked} />
        <div className="sheet-pairs">
          {SKILLS.map((skill) =>
            line(titleOf(skill), { is: 'check', skill }, [...skills, ...expertise].includes(skill)),
          )}
        </div>
      </Section>
    </>
  );
}
