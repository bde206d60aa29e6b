import { describeFault, type Id, type Item, PERIL_KINDS, Peril, SKILLS, type World } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { order } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { useTable } from '../../connection/index.ts';
import { usePacks } from '../../packs/screens.ts';
import {
  Button,
  DialogActions,
  named,
  type Option,
  OptionalFigure,
  optionsOf,
  Segmented,
  Select,
  TextField,
  titled,
} from '../../ui/index.ts';
import { PerilText } from '../PerilText.tsx';
import { CourseFields } from './CourseFields.tsx';
import {
  AN_HOUR,
  Dc,
  type Editing,
  Feet,
  Flag,
  fieldsOf,
  Part,
  Pick,
  RollFields,
  SpanFields,
  Words,
} from './fields.tsx';
import { HarmPart } from './HarmFields.tsx';

type PageProps = Editing<Peril> & { world: World };

const itemsThat = ({ content }: World, isWanted: (item: Item) => unknown): Option[] =>
  named([...content.items.values()].filter(isWanted));

const TRIGGER_OPTIONS = optionsOf({
  step: 'Stepping on it',
  'each-step': 'Every step in it',
  nearing: 'Coming within 5 ft',
  door: 'The door beside it',
});

function TriggerPage(page: PageProps): ReactElement {
  const field = fieldsOf(fieldsOf(page)('trigger'));
  return (
    <>
      <Words label="How it is met" {...field('text')} />
      <Pick label="Set off by" none="Only the GM" options={TRIGGER_OPTIONS} {...field('by')} />
      <Feet label="Feet across" {...field('feet')} />
      <Dc label="DC to notice" {...field('detect')} />
      <Flag label="Only the unwary" {...field('onlyUnwary')} />
    </>
  );
}

function EffectPage(page: PageProps): ReactElement {
  const field = fieldsOf(fieldsOf(page)('effect'));
  return (
    <>
      {usePacks().map(
        ([id, { PerilAid }]) => PerilAid && <PerilAid key={id} value={page.value} onChange={page.onChange} />,
      )}
      <Part<NonNullable<Peril['effect']['save']>>
        label="First save"
        fresh={{ ability: 'dex', dc: 13, success: 'halves' }}
        {...field('save')}
      >
        {(save) => (
          <>
            <RollFields
              value={save.value}
              onChange={(roll) => save.onChange({ ...roll, success: save.value.success })}
            />
            <Select
              label="A success"
              options={optionsOf({
                avoids: 'Avoids it all',
                halves: 'Halves the damage',
                resists: 'Leaves only the harm',
              })}
              {...fieldsOf(save)('success')}
            />
          </>
        )}
      </Part>
      <HarmPart label="Harm" {...field('harm')} />
      <HarmPart label="More on a failure" {...field('ifFailed')} />
      <Words label="Anything else that it does" {...field('text')} />
      <OptionalFigure label="Attack bonus" min={-5} max={30} {...field('attack')} />
      <Feet label="Radius, ft" {...field('radius')} />
      <OptionalFigure label="Rounds" min={2} max={100} {...field('rounds')} />
      <Flag label="Difficult ground" {...field('difficult')} />
      <Flag label="Shreds tires" {...field('shredsTires')} />
      <Pick
        label="Explosive"
        options={itemsThat(page.world, (item) => item.is === 'explosive' && item.damage)}
        {...field('explosive')}
      />
      <Pick label="Alarm" options={titled(['loud', 'silent'] as const)} {...field('alarm')} />
      <Pick
        label="Spares"
        none="Nobody"
        options={optionsOf({ 'all-but-small-animals': 'All but small animals', 'cold-proof': 'Those who resist cold' })}
        {...field('spares')}
      />
    </>
  );
}

const CoursePage = (page: PageProps): ReactElement => <CourseFields {...fieldsOf(page)('effect')} />;

function ResolutionPage(page: PageProps): ReactElement {
  const field = fieldsOf(fieldsOf(page)('resolution'));
  const isSalvage = (item: Item): unknown => item.is === 'explosive' || (item.is === 'kit' && item.trap);
  return (
    <>
      <Words label="How it is dealt with" {...field('text')} />
      <Dc label="DC to disable" {...field('disable')} />
      <Pick
        label="Disabled with"
        none="Security"
        options={titled(SKILLS.filter((skill) => skill !== 'security'))}
        {...field('skill')}
      />
      <Pick label="Salvage" options={itemsThat(page.world, isSalvage)} {...field('salvage')} />
      <Pick
        label="Once sprung"
        none="It is gone"
        options={optionsOf({ itself: 'It stays', rubble: 'It leaves rubble' })}
        {...field('remains')}
      />
      <Flag label="Leaving ends it" {...field('endsOnLeaving')} />
      <Dc label="First aid DC" {...field('firstAid')} />
      <OptionalFigure label="Doses to cure" min={1} max={20} {...field('doses')} />
      <Part label="It wears off after" fresh={AN_HOUR} {...field('lasts')}>
        {(span) => <SpanFields {...span} />}
      </Part>
      <Part label="Medical care takes" fresh={AN_HOUR} {...field('care')}>
        {(span) => <SpanFields {...span} />}
      </Part>
    </>
  );
}

const PAGES = { trigger: TriggerPage, effect: EffectPage, 'over-time': CoursePage, resolution: ResolutionPage };
const PAGE_OPTIONS = optionsOf({
  trigger: 'Trigger',
  effect: 'Effect',
  'over-time': 'Over time',
  resolution: 'Resolution',
});

interface PerilEditorProps {
  situation: Situation;
  first: Peril;
  /** The campaign's copy that it replaces. */
  copy?: Id;
  onKept(copy: Id): void;
}

export function PerilEditor({ situation, first, copy, onKept }: PerilEditorProps): ReactElement {
  const [value, onChange] = useState(first);
  const [page, setPage] = useState<keyof typeof PAGES>('trigger');
  const [Page, field] = [PAGES[page], fieldsOf<Peril>({ value, onChange })];
  const command = { do: 'keep-peril', peril: value, copy } as const;
  const { error } = Peril.safeParse(value);
  async function keep(): Promise<void> {
    const before = situation.world.state.copies;
    if (await order(command))
      onKept(Object.keys(useTable.getState().view.copies).find((id) => !before[id]) ?? first.id);
  }
  return (
    <div className="stack">
      <div className="row">
        <TextField label="Name" className="grow" {...field('name')} />
        <Select label="Kind" options={titled(PERIL_KINDS)} {...field('kind')} />
      </div>
      <Segmented label="Part" hideLabel value={page} options={PAGE_OPTIONS} onChange={setPage} />
      <div className="peril-fields peril-page">
        <Page {...{ value, onChange }} world={situation.world} />
      </div>
      <PerilText peril={value} />
      <DialogActions>
        <Button look="go" refusal={error ? describeFault(error) : situation.refusal(command)} onClick={keep}>
          Keep in the campaign
        </Button>
      </DialogActions>
    </div>
  );
}
