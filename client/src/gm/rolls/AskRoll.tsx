import { type Call, DC_RANGE, type Id, isHero, livingIn, type Trial } from '@setpiece/shared';
import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { CommandButton } from '../../hud/CommandButton.tsx';
import { Face } from '../../icons/Face.tsx';
import { usePacks } from '../../packs/screens.ts';
import { named, OptionalFigure, onDemand, Select, TextField, Toggle, titled, usePages } from '../../ui/index.ts';
import type { PanelProps } from '../rail/RailPopover.tsx';
import { DcsByLevel } from './DcsByLevel.tsx';
import { Rollers, skillOf, TrialField } from './fields.tsx';

const SetPieces = onDemand(async () => (await import('./SetPieces.tsx')).SetPieces);

const PERCEPTION: Trial = { is: 'check', skill: 'perception' };

function Request({ situation, close }: PanelProps): ReactElement {
  const { world, scene } = situation;
  const everyone = livingIn(world, scene.id).sort((a, b) => Number(isHero(b)) - Number(isHero(a)));
  const packs = usePacks();
  // With nobody picked it is for all the heroes, so that asking one of them takes one click.
  const [picked, setPicked] = useState<Id[]>([]);
  const [call, setCall] = useState<Call>({ trial: PERCEPTION });
  const [secret, setSecret] = useState(false);
  const [reason, setReason] = useState('');
  const change = (changes: Partial<Call>): void => setCall({ ...call, ...changes });
  const whom = { scene: scene.id, creatures: picked.length > 0 ? picked : undefined };
  const skill = skillOf(call.trial);
  return (
    <>
      <Rollers everyone={everyone} orHeroes picked={picked} onChange={setPicked} />
      <div className="row">
        <TrialField label="Roll" trial={call.trial} onChange={(trial) => change({ trial })} />
        <OptionalFigure label="DC" value={call.dc} {...DC_RANGE} onChange={(dc) => change({ dc })} />
      </div>
      <DcsByLevel
        trial={call.trial}
        rollers={everyone.filter(({ id }) => picked.includes(id))}
        dc={call.dc}
        onPick={(dc) => change({ dc })}
      />
      <div className="chips">
        {titled(['advantage', 'disadvantage'] as const).map(({ value, label }) => (
          <Toggle key={value} on={call.mode === value} onChange={(on) => change({ mode: on ? value : undefined })}>
            {label}
          </Toggle>
        ))}
        <Toggle on={secret} tooltip="Rolled at once, for your eyes alone" onChange={setSecret}>
          Secret
        </Toggle>
        <Toggle
          on={call.group === 'challenge'}
          tooltip="They succeed together if half of them do"
          onChange={(on) => change({ group: on ? 'challenge' : undefined })}
        >
          Group
        </Toggle>
        <Toggle
          on={call.group === 'contest'}
          tooltip="One side’s successes against the other’s"
          onChange={(on) => change({ group: on ? 'contest' : undefined })}
        >
          Sides
        </Toggle>
      </div>
      {packs.map(([id, { Stakes }]) => Stakes && <Stakes key={id} {...{ situation, call }} onChange={change} />)}
      <TextField
        label="What for"
        hideLabel
        placeholder="What for (optional)"
        maxLength={200}
        value={reason}
        onChange={setReason}
      />
      <div className="row spread">
        <span>
          {skill && (
            <CommandButton
              situation={situation}
              tooltip="No dice, and only you are told"
              onDone={close}
              command={{ do: 'passive-check', ...whom, skill, dc: call.dc }}
            >
              Passive
            </CommandButton>
          )}
        </span>
        <CommandButton
          situation={situation}
          look="go"
          onDone={close}
          command={{ do: 'ask-roll', ...whom, ...call, secret, reason: reason.trim() || undefined }}
        >
          <Dices /> {secret ? 'Roll' : 'Ask'}
        </CommandButton>
      </div>
    </>
  );
}

function Contest({ situation, close }: PanelProps): ReactElement {
  const everyone = livingIn(situation.world, situation.scene.id);
  const contender = (side: string): { creature: Id; trial: Trial } => ({
    creature: (everyone.find(({ now }) => now.side === side) ?? everyone[0])?.id ?? '',
    trial: { is: 'check', skill: 'athletics' },
  });
  const [pair, setPair] = useState({ first: contender('heroes'), second: contender('foes') });
  const [secret, setSecret] = useState(false);
  return (
    <>
      {(['first', 'second'] as const).map((place) => (
        <div key={place} className="row">
          <Select
            label={`The ${place} contender`}
            hideLabel
            className="grow"
            value={pair[place].creature}
            options={named(everyone)}
            onChange={(creature) => setPair({ ...pair, [place]: { ...pair[place], creature } })}
          />
          <TrialField
            label={`The ${place} roll`}
            trial={pair[place].trial}
            onChange={(trial) => setPair({ ...pair, [place]: { ...pair[place], trial } })}
          />
        </div>
      ))}
      <div className="row spread">
        <Toggle on={secret} onChange={setSecret}>
          Secret
        </Toggle>
        <CommandButton
          situation={situation}
          look="go"
          onDone={close}
          command={{ do: 'contest', scene: situation.scene.id, ...pair, secret }}
        >
          <Dices /> Roll both
        </CommandButton>
      </div>
    </>
  );
}

function Reroll({ situation, close }: PanelProps): ReactElement {
  return (
    <>
      <p className="soft">They are offered it after a d20 that does not succeed.</p>
      <div className="chips">
        {livingIn(situation.world, situation.scene.id).map((who) => (
          <CommandButton
            key={who.id}
            situation={situation}
            size="small"
            onDone={close}
            command={{ do: 'grant-reroll', target: who.id }}
          >
            <Face who={who} size={18} /> {shortName(who)}
          </CommandButton>
        ))}
      </div>
    </>
  );
}

const PAGES = { roll: Request, contest: Contest, 'set-piece': SetPieces, 'grant-reroll': Reroll };

export function AskRoll(props: PanelProps): ReactElement {
  const [Page, tabs] = usePages(PAGES, 'Kind of roll');
  return (
    <>
      {tabs}
      <Page {...props} />
    </>
  );
}
