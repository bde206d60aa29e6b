import { ATTITUDES, IMPRESSIONS, type Impression, isHero, isOn, livingIn, signed, titleOf } from '@setpiece/shared';
import { npcOf } from '@setpiece/shared/encounters';
import {
  attitudes,
  dcOfFavor,
  FAVORS,
  IMPRESSION_MODIFIERS,
  REACTIONS,
  reactionRolls,
} from '@setpiece/shared/toolkit/encounters';
import { type ReactElement, type ReactNode, useState } from 'react';
import { order } from '../../../battle/store.ts';
import type { EditProps } from '../../../gm/creature/editing.ts';
import { CommandButton } from '../../../hud/CommandButton.tsx';
import { Button, named, Segmented, Select, Toggle, titled, toggled } from '../../../ui/index.ts';

const SKILLS = ['persuasion', 'deception', 'intimidation'] as const;
const MODES = ['normal', 'advantage', 'disadvantage'] as const;

type Speaking = EditProps & { speaker: string };

function Reaction({ situation, who, speaker }: Speaking): ReactElement {
  const [impressions, setImpressions] = useState<Impression[]>([]);
  const { disposition } = npcOf(who);
  return (
    <>
      <fieldset className="chips" aria-label="First impressions">
        {IMPRESSIONS.map((id) => (
          <Toggle key={id} on={impressions.includes(id)} onChange={() => setImpressions(toggled(impressions, id))}>
            {titleOf(id)} {signed(IMPRESSION_MODIFIERS[id])}
          </Toggle>
        ))}
      </fieldset>
      <div className="row">
        <CommandButton
          situation={situation}
          size="small"
          command={{ do: 'roll-reaction', target: who.id, speaker, impressions }}
        >
          Roll its reaction
        </CommandButton>
        <p className="small grow" role="status">
          {disposition && `${titleOf(disposition)}. ${REACTIONS[disposition].conduct}`}
        </p>
      </div>
    </>
  );
}

function Favors({ situation, who, speaker }: Speaking): ReactElement {
  const [skill, setSkill] = useState<(typeof SKILLS)[number]>('persuasion');
  const [mode, setMode] = useState<(typeof MODES)[number]>('normal');
  const { attitude = 'neutral' } = npcOf(who);
  const call = { scene: who.now.scene, creatures: [speaker], trial: { is: 'check', skill } as const, mode };
  return (
    <>
      <div className="row edit-pair">
        <Select label="Skill" hideLabel value={skill} options={titled(SKILLS)} onChange={setSkill} />
        <Select label="Roll" hideLabel value={mode} options={titled(MODES)} onChange={setMode} />
      </div>
      <fieldset className="chips" aria-label="Ask for a roll to have it">
        {FAVORS.map((reason) => {
          const dc = dcOfFavor(attitude, reason);
          return dc ? (
            <CommandButton
              key={reason}
              situation={situation}
              size="small"
              command={{ do: 'ask-roll', ...call, dc, reason }}
            >
              {reason}: DC {dc}
            </CommandButton>
          ) : (
            <Button
              key={reason}
              size="small"
              refusal={`A ${attitude} NPC ${dc === 0 ? 'does that without a roll' : 'cannot be talked into that'}.`}
            >
              {reason}: {dc === 0 ? 'yes' : 'no'}
            </Button>
          );
        })}
      </fieldset>
    </>
  );
}

/** How it takes to the heroes, and what they can get from it. */
export function Parley({ situation, who }: EditProps): ReactNode {
  const { world } = situation;
  const [picked, pick] = useState<string>();
  const heroes = livingIn(world, who.now.scene).filter(isHero);
  const speaker = (heroes.find(({ id }) => id === picked) ?? heroes[0])?.id;
  const [hasAttitude, hasReaction] = [isOn(world, attitudes.id), isOn(world, reactionRolls.id)];
  if (!hasAttitude && !hasReaction) return undefined;
  return (
    <>
      <hr className="divider" />
      {hasAttitude && (
        <Segmented
          label="Attitude"
          hideLabel
          value={npcOf(who).attitude ?? 'neutral'}
          options={titled(ATTITUDES)}
          onChange={(attitude) => order({ do: 'set-attitude', target: who.id, attitude })}
        />
      )}
      {speaker ? (
        <>
          <Select
            label="Who speaks"
            hideLabel
            value={speaker}
            options={named(heroes).map((one) => ({ ...one, label: `${one.label} speaks` }))}
            onChange={pick}
          />
          {hasAttitude && <Favors {...{ situation, who, speaker }} />}
          {hasReaction && <Reaction {...{ situation, who, speaker }} />}
        </>
      ) : (
        <p className="small soft">No hero is here to speak to it.</p>
      )}
    </>
  );
}
