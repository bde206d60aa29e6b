import {
  type Combatant,
  DAMAGE_TYPES,
  describeSpan,
  FLAWS,
  type GameCommand,
  type Id,
  titleOf,
} from '@setpiece/shared';
import {
  billFor,
  describeItem,
  hasFlaw,
  hitPointsOf,
  isPersonal,
  labelOf,
  MODS,
  makeOf,
  repairsDue,
  salvageOf,
  type Thing,
  takesMod,
  verbFor,
} from '@setpiece/shared/wasteland/living';
import { type ReactElement, type ReactNode, useState } from 'react';
import { order } from '../../../battle/store.ts';
import type { Situation } from '../../../battle/tools/tool.ts';
import { CommandButton } from '../../../hud/CommandButton.tsx';
import { named, orNone, Select, Toggle, titled } from '../../../ui/index.ts';
import type { Working } from './Trip.tsx';

function Modding({ situation, who, thing: { item, at } }: Working & { thing: Thing }): ReactNode {
  const [[wanted, picked], choose] = useState<[Id?, Id?]>([]);
  const fitting = MODS.filter((one) => takesMod(item, one));
  const mod = fitting.find(({ feature }) => feature.id === wanted) ?? fitting[0];
  if (!mod) return undefined;
  const { id, summary } = mod.feature;
  const choices = [
    ...new Map(mod.choices?.(who).map((one) => [one.id, { value: one.id, label: titleOf(one.name) }])).values(),
  ];
  const pick = (choices.find(({ value }) => value === picked) ?? choices[0])?.value;
  const bill = [
    describeSpan(mod.minutes),
    ...billFor(situation.world, item, mod).map(([material, units]) => `${units} ${material}`),
  ];
  return (
    <>
      <div className="wastes-row">
        <Select
          label="Mod"
          value={id}
          options={named(fitting.map(({ feature }) => feature))}
          onChange={(value) => choose([value])}
        />
        {pick && <Select label="With" value={pick} options={choices} onChange={(value) => choose([id, value])} />}
        <CommandButton situation={situation} command={{ do: 'install-mod', by: who.id, thing: at, mod: id, pick }}>
          Install
        </CommandButton>
      </div>
      <p className="small soft">
        {summary} It takes {bill.join(', ')}.
      </p>
    </>
  );
}

function Deeds({ situation, who, thing }: Working & { thing: Thing }): ReactElement {
  const { item, at } = thing;
  const [by, { material }, due, verb] = [who.id, makeOf(item), repairsDue(situation.world, thing), verbFor(item)];
  const deeds: ([string, GameCommand] | false)[] = [
    at.in === 'stash' && ['Take', { do: 'unstash', by, gear: at.id }],
    at.in === 'gear' && ['Put in the stash', { do: 'stash', by, gear: at.id }],
    !!verb && [verb, { do: 'consume', by, what: at }],
    due > 0 && [`Repair with ${due} ${material}`, { do: 'mend-item', by, thing: at }],
    isPersonal(item) && item.work?.owner !== by && ['Attune', { do: 'attune', by, thing: at }],
    [`Salvage for ${salvageOf(item)} ${material}`, { do: 'salvage', by, thing: at }],
  ];
  return (
    <div className="wastes-row">
      {deeds
        .filter((deed) => !!deed)
        .map(([label, command]) => (
          <CommandButton key={command.do} {...{ situation, command }} size="small">
            {label}
          </CommandButton>
        ))}
    </div>
  );
}

function Marks({ situation, thing: { item, at, holder } }: { situation: Situation; thing: Thing }): ReactElement {
  const mark = { do: 'mark-item', thing: at, owner: holder?.id } as const;
  const diseases = [...situation.world.content.perils.values()].filter(({ kind }) => kind === 'disease');
  const picks = [
    { flaw: 'harmful', label: 'Its damage', options: titled(DAMAGE_TYPES) },
    { flaw: 'infectious', label: 'Its disease', options: named(diseases) },
  ] as const;
  return (
    <details>
      <summary className="small soft">Conditions</summary>
      <div className="wastes-row">
        {([...FLAWS, 'personalized'] as const).map((one) => (
          <Toggle
            key={one}
            on={one === 'personalized' ? isPersonal(item) : hasFlaw(item, one)}
            onChange={(on) => order({ ...mark, mark: one, on })}
          >
            {titleOf(one)}
          </Toggle>
        ))}
        {picks
          .filter(({ flaw }) => hasFlaw(item, flaw))
          .map(({ flaw, label, options }) => (
            <Select
              key={flaw}
              label={label}
              value={item.work?.picks?.[`item-${flaw}`] ?? ''}
              options={orNone('As the apocalypse has it', [...options])}
              onChange={(pick) => order({ ...mark, mark: flaw, on: true, pick: pick || undefined })}
            />
          ))}
        <CommandButton situation={situation} size="small" command={{ ...mark, mark: 'lost', on: true }}>
          Remove
        </CommandButton>
      </div>
    </details>
  );
}

export function Things({
  situation,
  who,
  things,
}: {
  situation: Situation;
  who?: Combatant;
  things: Thing[];
}): ReactElement {
  const { world, seat } = situation;
  if (things.length === 0) return <p className="soft">Nothing here yet.</p>;
  return (
    <ul className="wastes-things">
      {things.map((thing) => {
        const { item, at } = thing;
        const { wear, owner } = item.work ?? {};
        const attuned = world.state.creatures[owner ?? '']?.name;
        const facts = [
          at.in === 'worn' && 'Worn',
          describeItem(item),
          wear && `${hitPointsOf(item) - wear} of ${hitPointsOf(item)} hit points`,
          attuned && `attuned to ${attuned}`,
        ];
        const riders = [...new Set(item.riders)]
          .flatMap((id) => world.content.features.get(id) ?? [])
          .filter(({ summary }) => !describeItem(item).includes(summary));
        return (
          <li key={`${at.in} ${at.id}`} aria-label={item.name}>
            <div>
              <b className="heading-s">{labelOf(item)}</b>
              <p className="small soft">{facts.filter(Boolean).join(' · ')}</p>
              {riders.map(({ id, name, summary }) => (
                <p key={id} className="small soft">
                  {name}: {summary}
                </p>
              ))}
            </div>
            {who && <Deeds {...{ situation, who, thing }} />}
            {who && attuned && <Modding {...{ situation, who, thing }} />}
            {seat.role === 'gm' && <Marks {...{ situation, thing }} />}
          </li>
        );
      })}
    </ul>
  );
}
