import {
  ABILITIES,
  LIMITS,
  RATING_RANGE,
  ROLES,
  SIZES,
  SKILLS,
  StatBlock,
  titleOf,
  type World,
} from '@setpiece/shared';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  Adder,
  Figure,
  IconButton,
  named,
  OptionalFigure,
  orNone,
  Picks,
  Select,
  titled,
  usePages,
} from '../../ui/index.ts';
import { ratingOf } from '../catalogue.ts';
import { ItemFields } from './ItemFields.tsx';
import { TitleField } from './TitleField.tsx';

interface PageProps {
  world: World;
  block: StatBlock;
  change(changes: Partial<StatBlock>): void;
}

const MODIFIER = { min: -20, max: 40 };
const SPEED = { min: 0, max: 1000 };
const RATINGS = [0, 1 / 8, 1 / 4, 1 / 2, ...Array.from({ length: 30 }, (_, index) => index + 1)];

/** With one key set, or without it. */
function withFigure<Key extends string>(
  figures: Partial<Record<Key, number>> = {},
  key: Key,
  value?: number,
): Partial<Record<Key, number>> {
  const changed: Partial<Record<Key, number>> = { ...figures, [key]: value };
  if (value === undefined) delete changed[key];
  return changed;
}

function Armor({ world, block: { armor }, change }: PageProps): ReactElement {
  const suits = [...world.content.items.values()].flatMap((item) =>
    item.is === 'armor' && item.kind === 'armor' ? [item] : [],
  );
  const options = named([...(armor ? [armor] : []), ...suits.filter(({ id }) => id !== armor?.id)]);
  function wear(id: string): void {
    const suit = suits.find((one) => one.id === id);
    change({ armor: suit && { ...suit, save: armor?.save ?? 2 } });
  }
  return (
    <div className="row">
      <Select
        label="Armor"
        hideLabel
        className="grow"
        value={armor?.id ?? ''}
        options={orNone('No armor', options)}
        onChange={wear}
      />
      {armor && (
        <Figure label="AV" value={armor.av} {...RATING_RANGE} onChange={(av) => change({ armor: { ...armor, av } })} />
      )}
      {armor && (
        <Figure
          label="Armor save"
          {...MODIFIER}
          value={armor.save}
          onChange={(save) => change({ armor: { ...armor, save } })}
        />
      )}
    </div>
  );
}

function Figures(props: PageProps): ReactElement {
  const { block, change } = props;
  return (
    <>
      <div className="row spread">
        <Figure label="Defense" value={block.defense} min={0} max={50} onChange={(defense) => change({ defense })} />
        <Figure label="Hit points" value={block.hp} min={1} max={LIMITS.hitPoints} onChange={(hp) => change({ hp })} />
        <Figure
          label="Passive Perception"
          value={block.passivePerception}
          min={0}
          max={50}
          onChange={(passivePerception) => change({ passivePerception })}
        />
      </div>
      <div className="row spread">
        <Figure label="Speed" {...SPEED} value={block.speed} onChange={(speed) => change({ speed })} />
        {(['climb', 'swim', 'fly', 'burrow'] as const).map((mode) => (
          <OptionalFigure
            key={mode}
            label={titleOf(mode)}
            {...SPEED}
            value={block.modes?.[mode]}
            onChange={(feet) => change({ modes: withFigure(block.modes, mode, feet) })}
          />
        ))}
      </div>
      <div className="row ability-grid">
        {ABILITIES.map((ability) => (
          <div key={ability} className="card grow">
            <Figure
              label={titleOf(ability)}
              {...MODIFIER}
              value={block.modifiers[ability]}
              onChange={(value) => change({ modifiers: { ...block.modifiers, [ability]: value } })}
            />
            <OptionalFigure
              label={`${titleOf(ability)} save`}
              short="Save"
              {...MODIFIER}
              value={block.saves[ability]}
              onChange={(value) => change({ saves: withFigure(block.saves, ability, value) })}
            />
          </div>
        ))}
      </div>
      <Armor {...props} />
      <div className="row wrapping">
        {SKILLS.filter((skill) => skill in block.skills).map((skill) => (
          <div key={skill} className="row skill-figure">
            <Figure
              label={titleOf(skill)}
              {...MODIFIER}
              value={block.skills[skill]}
              onChange={(value) => change({ skills: withFigure(block.skills, skill, value) })}
            />
            <IconButton
              label={`Remove ${titleOf(skill)}`}
              size="small"
              onClick={() => change({ skills: withFigure(block.skills, skill) })}
            >
              <X />
            </IconButton>
          </div>
        ))}
        <Adder
          label="Add a skill"
          options={titled(SKILLS.filter((skill) => !(skill in block.skills)))}
          onAdd={(skill) => change({ skills: withFigure(block.skills, skill, 2) })}
        />
      </div>
    </>
  );
}

function Attacks({ world, block: { attacks, multiattack }, change }: PageProps): ReactElement {
  const arms = [...world.content.items.values()]
    .flatMap((item) =>
      (item.is === 'weapon' || item.is === 'explosive') && !attacks.some(({ id }) => id === item.id) ? [item] : [],
    )
    .sort((a, b) => a.name.localeCompare(b.name));
  const toHit = attacks[0]?.printed?.toHit ?? 0;
  const add = (id: string): void =>
    change({
      attacks: [...attacks, ...arms.filter((arm) => arm.id === id).map((arm) => ({ ...arm, printed: { toHit } }))],
    });
  return (
    <>
      {attacks.map((attack, index) => (
        <div key={attack.id} className="card attack-card">
          <ItemFields item={attack} onChange={(changed) => change({ attacks: attacks.with(index, changed) })} />
          <IconButton
            label={`Remove ${attack.name}`}
            size="small"
            onClick={() => change({ attacks: attacks.toSpliced(index, 1) })}
          >
            <X />
          </IconButton>
        </div>
      ))}
      <div className="row spread">
        <Adder label="Add an attack" options={named(arms)} onAdd={add} />
        <Figure
          label="Attacks in an action"
          value={Math.max(1, ...(multiattack ?? []).map(({ length }) => length))}
          min={1}
          max={10}
          onChange={(length) =>
            change({ multiattack: length > 1 ? [Array.from({ length }, () => ['any'])] : undefined })
          }
        />
      </div>
    </>
  );
}

function Traits({ world, block, change }: PageProps): ReactElement {
  const traits = [...world.content.features.values()]
    .filter(({ id, kind }) => kind === 'trait' || block.traits.includes(id))
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ id, name, summary }) => ({ value: id, label: name, summary }));
  return (
    <>
      <Picks
        label="Add a trait"
        picked={block.traits}
        options={traits}
        onChange={(picked) => change({ traits: picked })}
      />
      <Picks label="Add a role" picked={block.roles} options={titled(ROLES)} onChange={(roles) => change({ roles })} />
    </>
  );
}

const PAGES = { figures: Figures, attacks: Attacks, traits: Traits };

export function BlockFields({
  world,
  block,
  onChange,
}: Omit<PageProps, 'change'> & { onChange(block: StatBlock): void }): ReactElement {
  const [Page, tabs] = usePages(PAGES);
  const change: PageProps['change'] = (changes) => onChange({ ...block, ...changes });
  return (
    <>
      <div className="row">
        <TitleField label="Name" className="grow" value={block.name} onChange={(name) => change({ name })} />
        <Select
          label="CR"
          hideLabel
          value={String(block.cr)}
          options={RATINGS.map((cr) => ({ value: String(cr), label: `CR ${ratingOf(cr)}` }))}
          onChange={(cr) => change({ cr: Number(cr) })}
        />
        <Select
          label="Size"
          hideLabel
          value={block.size}
          options={titled(SIZES)}
          onChange={(size) => change({ size })}
        />
        <Select
          label="Type"
          hideLabel
          value={block.type}
          options={titled(StatBlock.shape.type.options)}
          onChange={(type) => change({ type })}
        />
      </div>
      {tabs}
      <div className="stack workshop-page">
        <Page {...{ world, block, change }} />
      </div>
    </>
  );
}
