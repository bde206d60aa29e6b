import { useCombobox } from 'downshift';
import { CornerDownLeft, X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactElement, useMemo, useState } from 'react';
import { useSituation } from '../battle/store.ts';
import type { Action } from '../hud/actions/action.ts';
import { useEditing } from '../map-editor/editing.ts';
import { Button, IconButton } from '../ui/index.ts';
import { toolsOnScreen } from './commands.ts';
import { findingsFor } from './everything.ts';
import { type Finding, finderOf } from './finding.ts';

const LONGEST_SEARCH = 80;
const {
  InputKeyDownEnter,
  InputKeyDownArrowDown,
  InputKeyDownArrowUp,
  InputKeyDownPageDown,
  InputKeyDownPageUp,
  ItemClick,
  ItemMouseMove,
} = useCombobox.stateChangeTypes;
const MOVES = [InputKeyDownArrowDown, InputKeyDownArrowUp, InputKeyDownPageDown, InputKeyDownPageUp, ItemMouseMove];

function Facts({ finding, action, onAct }: { finding: Finding; action?: Action; onAct(): void }): ReactElement {
  return (
    <section className="search-facts" aria-label="Result">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long facts scroll, and so must be reachable by keyboard. */}
      <div className="stack" aria-live="polite" tabIndex={0}>
        <h3 className="heading-l">{finding.name}</h3>
        {finding.facts().map(({ label, text }) => (
          <p key={`${label} ${text}`}>
            {label && <b>{label}. </b>}
            {text}
          </p>
        ))}
      </div>
      {action?.refusal && <p className="small soft">{action.refusal}</p>}
      {action && (
        <Button look="go" refusal={action.refusal} onClick={onAct}>
          <span className="truncate">{action.label}</span> <CornerDownLeft />
        </Button>
      )}
    </section>
  );
}

interface BoxProps {
  typed: string;
  onType(typed: string): void;
  closeAnd(perform: () => void): void;
}

export function Box({ typed, onType, closeAnd }: BoxProps): ReactElement {
  const situation = useSituation();
  const isEditing = useEditing(({ editing }) => editing) && situation.seat.role === 'gm';
  const find = useMemo(() => finderOf([...findingsFor(situation), ...toolsOnScreen()]), [situation]);
  const { found, count } = useMemo(() => find(typed), [find, typed]);
  const [place, setPlace] = useState(0);
  const shown = found[place];
  const offered = shown?.action?.(count);
  const action =
    offered && isEditing && !shown?.worksInEditor ? { ...offered, refusal: 'Leave the map editor first.' } : offered;
  const act = (): unknown => action && !action.refusal && closeAnd(action.perform);

  const { getInputProps, getMenuProps, getItemProps } = useCombobox({
    items: found,
    isOpen: true,
    inputValue: typed,
    selectedItem: null,
    highlightedIndex: shown ? place : -1,
    itemToString: (finding) => finding?.name ?? '',
    onStateChange({ type, highlightedIndex = -1, selectedItem }) {
      if (MOVES.some((move) => move === type) && highlightedIndex >= 0) setPlace(highlightedIndex);
      // A finger cannot hover, so its first tap shows the facts.
      else if (type === ItemClick && selectedItem && selectedItem !== shown) setPlace(found.indexOf(selectedItem));
      else if (type === ItemClick || type === InputKeyDownEnter) act();
    },
  });
  const field = getInputProps({
    'aria-label': 'Search',
    onChange({ currentTarget }) {
      setPlace(0);
      onType(currentTarget.value);
    },
  });
  const hint =
    situation.seat.role === 'gm'
      ? 'An NPC, item, condition, rule, scene or command'
      : 'A rule, item, talent or command';
  return (
    <>
      {/* biome-ignore lint/a11y/noAutofocus: it takes over from the field that stood in while it loaded. */}
      <input {...field} className="search-field" placeholder={hint} maxLength={LONGEST_SEARCH} autoFocus />
      <ul {...getMenuProps({ 'aria-label': 'Results' })} className="search-results">
        {found.map((item, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two results can share a name and a kind.
          <li key={index} {...getItemProps({ item, index, 'aria-selected': index === place })} className="row">
            <b className="truncate">{item.name}</b>
            <span className="small soft grow truncate">{item.detail}</span>
            {item.isOwn && <span className="tag">Yours</span>}
            <span className="caps soft">{item.kind}</span>
          </li>
        ))}
      </ul>
      {shown ? (
        <Facts finding={shown} action={action} onAct={act} />
      ) : (
        <p className="search-facts soft" role="status">
          Nothing matches.
        </p>
      )}
      <Radix.Close asChild>
        <IconButton label="Close" tooltip={null} className="dialog-close">
          <X />
        </IconButton>
      </Radix.Close>
    </>
  );
}
