import {
  ABILITIES,
  type Combatant,
  describeItem,
  featuresOf,
  listedSpeeds,
  passiveCheck,
  printedAttack,
  SKILLS,
  signed,
  statBlockOf,
  type Trial,
  titleOf,
  trialModifiers,
  weaponsOf,
} from '@setpiece/shared';
import { Pencil } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { bonusOf } from '../../hud/aim/odds.ts';
import { Figures } from '../../hud/bar/NpcPanel.tsx';
import { CommandButton } from '../../hud/CommandButton.tsx';
import { ratingOf } from '../../library/catalogue.ts';
import { openWorkshop } from '../../library/workshop/Workshop.tsx';
import { Button } from '../../ui/index.ts';
import type { EditProps } from './editing.ts';

function Line({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    children && (
      <p className="soft">
        <b className="stat-name">{name}</b> {children}
      </p>
    )
  );
}

function Training({ who }: { who: Combatant }): ReactElement {
  const { sheet } = who;
  const block = statBlockOf(who);
  const bonusOn = (trial: Trial): string => bonusOf(trialModifiers(who, { trial }));
  const skills = SKILLS.filter((skill) =>
    sheet.is === 'hero' ? sheet.skills.includes(skill) : block?.skills[skill] !== undefined,
  );
  const routines = block?.multiattack?.map((routine) =>
    routine.map((choices) => choices.map(titleOf).join(' or ')).join(' + '),
  );
  return (
    <>
      <Line name="Speeds">
        {Object.entries(listedSpeeds(who))
          .map(([mode, feet]) => `${mode} ${feet} ft`)
          .join(', ')}
      </Line>
      <Line name="Saves">
        {ABILITIES.map((ability) => `${titleOf(ability)} ${bonusOn({ is: 'save', ability })}`).join(', ')}
      </Line>
      <Line name="Skills">
        {skills.map((skill) => `${titleOf(skill)} ${bonusOn({ is: 'check', skill })}`).join(', ')}
      </Line>
      <Line name="Passive Perception">{passiveCheck(who, 'perception')}</Line>
      <Line name="Multiattack">{routines?.join('; or ')}</Line>
    </>
  );
}

/** An optional rule reaches everyone as an effect, and is no part of a stat block. */
const PASSING = ['condition', 'effect'];

export function StatsTab({ situation, who }: EditProps): ReactElement {
  const block = statBlockOf(who);
  const { icon } = who.now;
  const traits = featuresOf(who).filter(({ effect, feature }) => !effect && !PASSING.includes(feature.kind));
  return (
    <>
      {block && (
        <p className="caps soft">
          {[`CR ${ratingOf(block.cr)}`, `${block.size} ${block.type}`, ...block.roles].join(' · ')}
        </p>
      )}
      <Figures who={who} />
      <div className="stack stat-block">
        <Training who={who} />
        {weaponsOf(who).map((weapon) => {
          const { toHit, damage } = printedAttack(who, weapon);
          const riders = (weapon.item.riders ?? []).map((id) => who.world.content.features.get(id)?.summary);
          return (
            <Line key={weapon.gear.id} name={weapon.item.name}>
              {signed(toHit)} · {describeItem({ ...weapon.item, damage })}. {riders.join(' ')}
            </Line>
          );
        })}
        {traits.map(({ feature: { id, name, summary, automated } }) => (
          <Line key={id} name={name}>
            {!automated && <span className="tag tag-act">GM rules</span>} {summary}
          </Line>
        ))}
      </div>
      {block && (
        <div className="row spread">
          <CommandButton
            situation={situation}
            tooltip="It will head the list of NPCs to add"
            command={{ do: 'keep-npc', block, icon }}
          >
            Keep a copy
          </CommandButton>
          <Button onClick={() => openWorkshop({ is: 'npc', block, icon, target: who.id })}>
            <Pencil /> Edit the stat block
          </Button>
        </div>
      )}
    </>
  );
}
