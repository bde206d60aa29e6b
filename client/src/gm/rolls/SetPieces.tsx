import {
  APPROACHES,
  type Combatant,
  DC_RANGE,
  EXCHANGES,
  GOAL_LENGTH,
  type Id,
  isOfParty,
  livingIn,
  MOST_HACK_STEPS,
  PLEAS,
  type Procedure,
  type ProcedureOf,
  type Trial,
  weaponsOf,
} from '@setpiece/shared';
import { Dices, Plus, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { CommandButton } from '../../hud/CommandButton.tsx';
import { Button, Figure, IconButton, named, OptionalFigure, Select, TextField, Toggle } from '../../ui/index.ts';
import type { PanelProps } from '../rail/RailPopover.tsx';
import { DcsByLevel } from './DcsByLevel.tsx';
import { Rollers, TrialField } from './fields.tsx';
import { drafted, SET_PIECES } from './set-pieces.ts';

interface Form<P extends Procedure> {
  draft: P;
  everyone: Combatant[];
  onChange(draft: Procedure): void;
}

function Dc({ trial, dc, onChange }: { trial: Trial; dc: number; onChange(dc: number): void }): ReactElement {
  return (
    <>
      <Figure label="DC" value={dc} {...DC_RANGE} onChange={onChange} />
      <DcsByLevel trial={trial} dc={dc} onPick={onChange} />
    </>
  );
}

const aims = <T extends keyof typeof EXCHANGES>(all: readonly T[]): { value: T; label: string }[] =>
  all.map((value) => ({ value, label: EXCHANGES[value].aim }));

function Social({ draft, onChange }: Form<ProcedureOf<'social'>>): ReactElement {
  const { hero: trial, npc: usual } = EXCHANGES[draft.approach];
  const setDc = (dc?: number): void => onChange({ ...draft, dc });
  return (
    <>
      <div className="row">
        <Select
          label="Approach"
          hideLabel
          className="grow"
          value={draft.approach}
          options={aims(APPROACHES)}
          onChange={(approach) => onChange({ ...draft, approach, against: undefined })}
        />
        <OptionalFigure label="DC" value={draft.dc} {...DC_RANGE} onChange={setDc} />
      </div>
      <DcsByLevel trial={trial} dc={draft.dc} onPick={(dc) => setDc(dc === draft.dc ? undefined : dc)} />
      {!draft.dc && (
        <div className="row">
          <span className="soft">Against</span>
          <TrialField
            label="The NPC’s roll"
            trial={draft.against ?? usual}
            onChange={(against) => onChange({ ...draft, against })}
          />
        </div>
      )}
    </>
  );
}

function Hack({ draft, onChange }: Form<ProcedureOf<'hack'>>): ReactElement {
  const { steps } = draft;
  const set = (to: typeof steps): void => onChange({ ...draft, steps: to });
  const last = steps.at(-1) ?? { goal: '', dc: 13 };
  return (
    <>
      {[...steps.entries()].map(([place, step]) => (
        <div key={place} className="row">
          <TextField
            label={`Goal ${place + 1}`}
            hideLabel
            className="grow"
            placeholder="What it achieves"
            maxLength={GOAL_LENGTH}
            value={step.goal}
            onChange={(goal) => set(steps.with(place, { ...step, goal }))}
          />
          <Figure
            label={`DC of goal ${place + 1}`}
            short="DC"
            value={step.dc}
            {...DC_RANGE}
            onChange={(dc) => set(steps.with(place, { ...step, dc }))}
          />
          <IconButton
            label={`Remove goal ${place + 1}`}
            size="small"
            refusal={place === 0 ? 'A hack starts by getting in.' : undefined}
            onClick={() => set(steps.toSpliced(place, 1))}
          >
            <X />
          </IconButton>
        </div>
      ))}
      <DcsByLevel
        trial={{ is: 'check', skill: 'computers' }}
        dc={last.dc}
        onPick={(dc) => set(steps.with(-1, { ...last, dc }))}
      />
      <Button
        size="small"
        refusal={steps.length < MOST_HACK_STEPS ? undefined : `A hack has ${MOST_HACK_STEPS} goals at most.`}
        onClick={() => set([...steps, { ...last, goal: '' }])}
      >
        <Plus /> Add a goal
      </Button>
    </>
  );
}

function Landslide({ draft, everyone, onChange }: Form<ProcedureOf<'landslide'>>): ReactElement {
  return (
    <>
      <Rollers
        everyone={everyone}
        orHeroes
        picked={draft.creatures ?? []}
        onChange={(picked) => onChange({ ...draft, creatures: picked.length > 0 ? picked : undefined })}
      />
      <Select
        label="Damage"
        hideLabel
        value={draft.severity}
        options={[
          { value: 'minor', label: 'Minor: 1d6' },
          { value: 'major', label: 'Major: 1d6 for each level' },
          { value: 'deadly', label: 'Deadly: 2d6 for each level' },
        ]}
        onChange={(severity) => onChange({ ...draft, severity })}
      />
      <div className="row">
        <Select
          label="Burial"
          hideLabel
          className="grow"
          value={draft.burial}
          options={[
            { value: 'failed-save', label: 'A failed save buries' },
            { value: 'strength-save', label: 'A Strength save, or buried' },
            { value: 'none', label: 'Nobody is buried' },
          ]}
          onChange={(burial) => onChange({ ...draft, burial })}
        />
        <Toggle on={draft.escape} onChange={(on) => onChange({ ...draft, escape: on })}>
          Time to run
        </Toggle>
      </div>
      <Dc trial={{ is: 'save', ability: 'dex' }} dc={draft.dc} onChange={(dc) => onChange({ ...draft, dc })} />
    </>
  );
}

const armsOf = (everyone: Combatant[], hero: Id): { value: Id; label: string }[] =>
  everyone
    .filter(({ id }) => id === hero)
    .flatMap(weaponsOf)
    .map(({ gear, item }) => ({ value: gear.id, label: item.name }));

function Terms({ draft, everyone, onChange }: Form<Procedure>): ReactNode {
  const form = { everyone, onChange };
  switch (draft.is) {
    case 'social':
      return <Social draft={draft} {...form} />;
    case 'hack':
      return <Hack draft={draft} {...form} />;
    case 'landslide':
      return <Landslide draft={draft} {...form} />;
    case 'duel':
      return (
        <div className="row">
          <TrialField label="The contest" trial={draft.trial} onChange={(trial) => onChange({ ...draft, trial })} />
        </div>
      );
    case 'hostage':
      return (
        <Select
          label="Approach"
          value={draft.approach}
          options={aims(PLEAS)}
          onChange={(approach) => onChange({ ...draft, approach })}
        />
      );
    case 'hostage-shot':
      return (
        <div className="row edit-pair">
          <Select
            label="Weapon"
            value={draft.with}
            options={armsOf(everyone, draft.hero)}
            onChange={(gear) => onChange({ ...draft, with: gear })}
          />
          <Select
            label="Hostage"
            value={draft.hostage}
            options={named(everyone)}
            onChange={(hostage) => onChange({ ...draft, hostage })}
          />
        </div>
      );
    case 'group-stare-down':
      return (
        <>
          <Rollers
            everyone={everyone}
            picked={draft.creatures}
            onChange={(creatures) => onChange({ ...draft, creatures })}
          />
          <Dc
            trial={{ is: 'check', skill: 'intimidation' }}
            dc={draft.dc}
            onChange={(dc) => onChange({ ...draft, dc })}
          />
        </>
      );
    default:
      return undefined;
  }
}

function Cast({ draft, everyone, onChange }: Form<Procedure>): ReactNode {
  if (!('hero' in draft)) return undefined;
  const arm = (hero: Id): object => ('with' in draft ? { with: armsOf(everyone, hero)[0]?.value ?? '' } : {});
  return (
    <div className="row edit-pair">
      <Select
        label="Hero"
        value={draft.hero}
        options={named(everyone.filter(isOfParty))}
        onChange={(hero) => onChange({ ...draft, hero, ...arm(hero) })}
      />
      {'npc' in draft && (
        <Select
          label="NPC"
          value={draft.npc}
          options={named(everyone.filter((who) => !isOfParty(who)))}
          onChange={(npc) => onChange({ ...draft, npc })}
        />
      )}
    </div>
  );
}

function unfinished(draft: Procedure): string | undefined {
  if (Object.values(draft).includes('')) return 'This scene lacks a hero or an NPC for it.';
  return draft.is === 'hack' && draft.steps.some(({ goal }) => !goal.trim()) ? 'Name every goal.' : undefined;
}

export function SetPieces({ situation, close }: PanelProps): ReactElement {
  const { world, scene } = situation;
  const [draft, setDraft] = useState(() => drafted('social', situation));
  const form = { draft, everyone: livingIn(world, scene.id), onChange: setDraft };
  const command = { do: 'run-procedure', scene: scene.id, procedure: draft } as const;
  return (
    <>
      <Select
        label="Set piece"
        hideLabel
        value={draft.is}
        options={Object.entries(SET_PIECES).map(([value, { label }]) => ({ value: value as Procedure['is'], label }))}
        onChange={(is) => setDraft(drafted(is, situation))}
      />
      <p className="small soft">{SET_PIECES[draft.is].summary}</p>
      <Cast {...form} />
      <Terms {...form} />
      <CommandButton {...{ situation, command }} look="go" refusal={unfinished(draft)} onDone={close}>
        <Dices /> Begin
      </CommandButton>
    </>
  );
}
