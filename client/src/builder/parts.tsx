import type { Feature } from '@setpiece/shared';
import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Field } from '../ui/Field.tsx';
import { Button, Pressable } from '../ui/index.ts';

interface OptionProps {
  label: string;
  detail?: ReactNode;
  tag?: string | false;
  picked?: boolean;
  refusal?: string;
  onClick(): unknown;
}

/** One thing to pick: a pill, or with a detail a card. */
export function Option({ label, detail, tag, picked = false, refusal, onClick }: OptionProps): ReactElement {
  return (
    <Pressable
      className={clsx('builder-option', detail && 'builder-card')}
      aria-pressed={picked}
      {...{ refusal, onClick }}
    >
      <span className="row spread">
        <b className="heading-s">{label}</b> {tag && <span className="caps builder-tag">{tag}</span>}
      </span>{' '}
      {detail && <span className="soft">{detail}</span>}
      {detail && refusal && <span className="small problem">{refusal}</span>}
    </Pressable>
  );
}

interface GroupProps {
  title: string;
  note?: ReactNode;
  cards?: boolean;
  children: ReactNode;
}

export function Group({ title, note, cards, children }: GroupProps): ReactElement {
  return (
    <fieldset className="builder-group">
      <legend>
        <span className="heading-s">{title}</span> {note && <span className="soft">{note}</span>}
      </legend>
      <div className={cards ? 'builder-cards' : 'builder-pills'}>{children}</div>
    </fieldset>
  );
}

interface ChosenProps {
  name: string;
  what: string;
  onChange(): void;
  children: ReactNode;
}

/** What was picked from a long list, in place of that list. It takes the focus that the list had. */
export function Chosen({ name, what, onChange, children }: ChosenProps): ReactElement {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.focus(), []);
  return (
    <div ref={card} tabIndex={-1} className="card builder-chosen">
      <div className="row spread">
        <h4 className="heading-l act">{name}</h4>
        <Button size="small" aria-label={`Change the ${what}`} onClick={onChange}>
          Change
        </Button>
      </div>
      {children}
    </div>
  );
}

/** Those without a value are left out. */
export function Facts({ facts }: { facts: Record<string, string | undefined> }): ReactElement {
  return (
    <dl className="builder-facts">
      {Object.entries(facts).map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt className="caps soft">{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Features({ features }: { features: readonly Feature[] }): ReactElement[] {
  return features.map(({ id, name, summary }) => (
    <p key={id}>
      <b>{name}.</b> <span className="soft">{summary}</span>
    </p>
  ));
}

interface ProseProps {
  label: string;
  value: string | undefined;
  longest: number;
  placeholder?: string;
  onChange(text: string): void;
}

export function Prose({ label, value = '', longest, placeholder, onChange }: ProseProps): ReactElement {
  return (
    <Field label={label} hint={value.length >= longest && `At most ${longest} characters.`}>
      {(control) => (
        <textarea
          {...control}
          {...{ value, placeholder }}
          className="input builder-prose"
          maxLength={longest}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

export const matches = (text: string, wanted: string): boolean =>
  text.toLowerCase().includes(wanted.trim().toLowerCase());
