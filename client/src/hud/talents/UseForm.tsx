import { bodiesIn, type CreatureCommand, type Feature, feetTo, type Id, type Menu, usableBy } from '@setpiece/shared';
import { Crosshair, Minus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { takeUp } from '../../battle/store.ts';
import { Face } from '../../icons/Face.tsx';
import { Button, Dialog, DialogActions, IconButton, Pressable, TextField, toggled } from '../../ui/index.ts';
import { type Acting, by } from '../actions/action.ts';
import { CommandButton } from '../CommandButton.tsx';
import { closeForm, describeUses, targeting, useForm, wantsCreatures } from './actions.ts';

const upTo = (count: number): string => (count > 1 ? `: up to ${count}` : '');

function MenuField({
  menu,
  picked,
  onChange,
}: {
  menu: Menu;
  picked: Id[];
  onChange(picked: Id[]): void;
}): ReactElement {
  const { label, options, count = 1 } = menu;
  return (
    <fieldset className="stack talent-menu">
      <legend className="caps soft">{label + upTo(count)}</legend>
      {options.map(({ id, label: name, detail, repeats }) => {
        const times = picked.filter((one) => one === id).length;
        const isFull = count > 1 && picked.length >= count && (repeats || times === 0);
        return (
          <div key={id} className="row">
            <Pressable
              className="grow talent"
              aria-pressed={times > 0}
              refusal={isFull ? `${count} are picked already.` : undefined}
              onClick={() => onChange(count === 1 ? [id] : repeats ? [...picked, id] : toggled(picked, id))}
            >
              <b>
                {name} {times > 1 && `×${times}`}
              </b>
              {detail && <span className="small soft">{detail}</span>}
            </Pressable>
            {repeats && count > 1 && times > 0 && (
              <IconButton label={`One ${name} fewer`} onClick={() => onChange(picked.toSpliced(picked.indexOf(id), 1))}>
                <Minus />
              </IconButton>
            )}
          </div>
        );
      })}
      {picked.length === 0 && <p className="small soft">With none picked, the first holds.</p>}
    </fieldset>
  );
}

interface FormProps {
  acting: Acting;
  feature: Feature;
  use: NonNullable<Feature['use']>;
}

function Form({ acting, feature, use }: FormProps): ReactElement {
  const { world, scene, actor } = acting;
  const { menus = [], target, asks } = use;
  const count = target?.count ?? 1;
  const [picks, setPicks] = useState(() =>
    menus.map((menu) => ((menu.count ?? 1) > 1 ? [] : menu.options.slice(0, 1).map(({ id }) => id))),
  );
  const [named, setNamed] = useState<Id[]>(target?.orSelf && count === 1 ? [actor.id] : []);
  const [note, setNote] = useState('');
  const said = { choices: picks.flat(), note: note.trim() || undefined };
  const on = ([first, ...also]: Id[]): CreatureCommand =>
    by(acting, { do: 'use', feature: feature.id, ...said, target: first, also: also.length > 0 ? also : undefined });
  const isNaming = wantsCreatures(acting, use);
  const candidates = bodiesIn(world, scene.id)
    .map((who) => ({ who, refusal: acting.refusal(on([who.id])) }))
    .sort((a, b) => Number(!!a.refusal) - Number(!!b.refusal) || feetTo(actor, a.who) - feetTo(actor, b.who));
  function aim(): void {
    closeForm();
    takeUp(targeting(acting, feature, use, said));
  }
  return (
    <>
      <p className="soft">{feature.summary}</p>
      {menus.map((menu, place) => (
        <MenuField
          key={menu.label}
          menu={menu}
          picked={picks[place] ?? []}
          onChange={(picked) => setPicks(picks.with(place, picked))}
        />
      ))}
      {asks && <TextField label={asks} maxLength={400} value={note} onChange={setNote} />}
      {isNaming && (
        <fieldset className="talent-menu">
          <legend className="caps soft">On whom{upTo(count)}</legend>
          <div className="chips">
            {candidates.map(({ who, refusal }) => (
              <Pressable
                key={who.id}
                className="chip"
                aria-label={`Target ${who.name}`}
                aria-pressed={named.includes(who.id)}
                refusal={named.includes(who.id) ? undefined : refusal}
                onClick={() => setNamed(count === 1 ? [who.id] : toggled(named, who.id))}
              >
                <Face who={who} size={20} /> {who.name}
              </Pressable>
            ))}
          </div>
        </fieldset>
      )}
      <DialogActions>
        <span className="grow soft">{describeUses(actor, feature)}</span>
        {target && !isNaming ? (
          <Button look="go" onClick={aim}>
            <Crosshair /> Choose where
          </Button>
        ) : (
          <CommandButton situation={acting} look="go" command={on(named)} onDone={closeForm}>
            Use it
          </CommandButton>
        )}
      </DialogActions>
    </>
  );
}

/** Whatever a feature wants to know before it is used. */
export function UseDialog({ acting }: { acting: Acting }): ReactElement {
  const { open } = useForm();
  const usable = open?.by === acting.actor.id ? usableBy(acting.actor) : [];
  const feature = usable.find((bearer) => bearer.feature.id === open?.feature)?.feature;
  return (
    <Dialog title={feature?.name ?? ''} open={!!feature} onOpenChange={closeForm}>
      {feature?.use && <Form key={feature.id} {...{ acting, feature }} use={feature.use} />}
    </Dialog>
  );
}
