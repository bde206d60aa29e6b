import { type Id, LIMITS, ROLES, SIZES, StatBlock, titleOf } from '@setpiece/shared';
import { type Concept, MAKER_ARMOR, MAKER_WEAPONS, makeNpc, RATINGS } from '@setpiece/shared/encounters';
import { type ReactElement, useState } from 'react';
import { ratingOf } from '../library/catalogue.ts';
import { type Option, orNone, Select, TextField, Toggle, titled, toggled } from '../ui/index.ts';
import { Made, type MakerProps } from './Made.tsx';

const FRESH: Concept = { name: '', cr: 1, roles: [], size: 'medium', type: 'person' };

export function Maker({ situation, close, onDone }: MakerProps): ReactElement {
  const { content } = situation.world;
  const [concept, setConcept] = useState(FRESH);
  const change = (changes: Partial<Concept>): void => setConcept({ ...concept, ...changes });
  const { cr, roles, size, type, weapon = '', armor = '' } = concept;
  const usualName = `CR ${ratingOf(cr)} ${titleOf(roles[0] ?? type)}`;
  const { icon, ...block } = makeNpc(content, { ...concept, name: concept.name.trim() || usualName });
  const itemsAmong = (ids: readonly Id[]): Option[] =>
    ids.map((id) => ({ value: id, label: content.items.get(id)?.name ?? id }));
  return (
    <>
      <div className="maker-fields">
        <TextField
          label="Name"
          placeholder={usualName}
          maxLength={LIMITS.nameLength}
          value={concept.name}
          onChange={(name) => change({ name })}
          autoFocus
        />
        <Select
          label="CR"
          value={String(cr)}
          options={RATINGS.map((rating) => ({ value: String(rating), label: ratingOf(rating) }))}
          onChange={(rating) => change({ cr: Number(rating) })}
        />
        <Select
          label="Type"
          value={type}
          options={titled(StatBlock.shape.type.options)}
          onChange={(to) => change({ type: to })}
        />
        <Select label="Size" value={size} options={titled(SIZES)} onChange={(to) => change({ size: to })} />
        <Select
          label="Weapon"
          value={weapon}
          options={orNone('Whatever suits', itemsAmong(MAKER_WEAPONS))}
          onChange={(to) => change({ weapon: to || undefined })}
        />
        <Select
          label="Armor"
          value={armor}
          options={orNone('None', itemsAmong(MAKER_ARMOR))}
          onChange={(to) => change({ armor: to || undefined })}
        />
      </div>
      <fieldset className="chips">
        <legend className="caps soft">Roles</legend>
        {ROLES.map((role) => (
          <Toggle key={role} on={roles.includes(role)} onChange={() => change({ roles: toggled(roles, role) })}>
            {titleOf(role)}
          </Toggle>
        ))}
      </fieldset>
      <Made {...{ situation, close, onDone, block, icon }} />
    </>
  );
}
