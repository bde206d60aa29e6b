import { Fragment, type ReactElement } from 'react';
import { IconButton } from '../ui/index.ts';
import { takeUp, useEditor } from './store.ts';
import { TOOL_GROUPS, TOOLBOX } from './toolbox.ts';

export function EditorRail(): ReactElement {
  const inHand = useEditor(({ tool }) => tool);
  return (
    <div className="panel editor-rail" role="toolbar" aria-label="Editing tools" aria-orientation="vertical">
      {TOOL_GROUPS.map((group, place) => (
        <Fragment key={group[0]}>
          {place > 0 && <hr className="divider" />}
          {group.map((tool) => {
            const { label, key, Icon } = TOOLBOX[tool];
            return (
              <IconButton
                key={tool}
                label={label}
                tooltip={`${label} (${key})`}
                tooltipSide="right"
                aria-pressed={tool === inHand}
                onClick={() => takeUp(tool)}
              >
                <Icon />
              </IconButton>
            );
          })}
        </Fragment>
      ))}
    </div>
  );
}
