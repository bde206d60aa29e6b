import {
  ABILITIES,
  ABILITY_NAMES,
  type BuildStep,
  counted,
  listed,
  modifierFor,
  ORIGIN_KINDS,
  originOf,
  portraitIcon,
  proficiencyFor,
  signed,
  titleOf,
  unspentPoints,
} from '@setpiece/shared';
import { Heart, Shield } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Portrait } from '../icons/index.ts';
import { Facts } from './parts.tsx';
import type { Work } from './work.ts';

export const iconOf = ({ hero, build: { portrait } }: Work): string | undefined =>
  hero ? hero.now.icon : portrait && portraitIcon(portrait);

function Who({ size, ...work }: Work & { size: number }): ReactElement {
  const { name, level } = work.build;
  return (
    <>
      <Portrait name={name ?? '?'} side="heroes" icon={iconOf(work)} size={size} />
      <p className="grow builder-who">
        <b className="heading truncate">{name ?? 'Nobody yet'}</b>
        <span className="soft truncate">
          Level {level} {work.review.heroClass?.name}
        </span>
      </p>
    </>
  );
}

/** The summary in one line, for a phone. */
export function Glance(work: Work): ReactElement {
  const { heroClass, sheet } = work.review;
  return (
    <div className="row builder-glance">
      <Who {...work} size={36} />
      {heroClass && (
        <>
          <Heart size={15} role="img" aria-label="Hit points" /> <b className="heading">{sheet.maxHp}</b>
          <Shield size={15} role="img" aria-label="Defense" /> <b className="heading">{sheet.defense}</b>
        </>
      )}
    </div>
  );
}

export function Summary({ children, ...work }: Work & { children?: ReactNode }): ReactElement {
  const { world, build, review } = work;
  const { sheet, heroClass, languages } = review;
  const figures = {
    'Hit points': heroClass && sheet.maxHp,
    Defense: heroClass && sheet.defense,
    Proficiency: signed(proficiencyFor(sheet.level)),
    Wealth: build.profession && sheet.wealth,
  };
  const skills = sheet.skills.map((skill) => titleOf(skill) + (sheet.expertise.includes(skill) ? ' (expert)' : ''));
  return (
    <div className="builder-summary">
      <div className="row">
        <Who {...work} size={52} />
      </div>
      <dl className="builder-tiles">
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <dt className="small soft">{label}</dt>
            <dd className="heading-l">{value ?? '–'}</dd>
          </div>
        ))}
      </dl>
      <dl className="builder-tiles">
        {ABILITIES.map((ability) => (
          <div key={ability} data-key={heroClass?.advice.abilities[0] === ability || undefined}>
            <dt className="caps soft">{ability}</dt>
            <dd className="heading">{build.scores[ability] ? signed(modifierFor(sheet.scores[ability])) : '–'}</dd>
            <dd className="small soft">{build.scores[ability] && sheet.scores[ability]}</dd>
          </div>
        ))}
      </dl>
      {children}
      <Facts
        facts={{
          Past: ORIGIN_KINDS.flatMap((kind) => originOf(world.content, build, kind)?.name ?? []).join(', '),
          Saves: listed(sheet.saves.map((ability) => ABILITY_NAMES[ability])),
          Skills: skills.sort().join(', '),
          Equipment: sheet.equipment.map(titleOf).join(', '),
          Languages: languages.join(', '),
          Features: sheet.features.map((id) => world.content.features.get(id)?.name).join(', '),
        }}
      />
    </div>
  );
}

export function Missing({ build, review: { faults }, goTo }: Work & { goTo(step: BuildStep): void }): ReactElement {
  const steps = new Map(faults.map(({ text, step }) => [text, step]));
  const unspent = unspentPoints(build);
  if (unspent > 0) steps.set(`You have ${counted(unspent, 'point')} still to spend on scores.`, 'scores');
  return (
    <div className="builder-missing">
      {faults.length === 0 ? <p className="caps safe">A legal hero</p> : <h4 className="caps act">Still missing</h4>}
      {[...steps].map(([text, step]) => (
        <button key={text} type="button" className="builder-fault" onClick={() => goTo(step)}>
          {text}
        </button>
      ))}
    </div>
  );
}
