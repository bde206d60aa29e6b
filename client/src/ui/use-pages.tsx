import { type ComponentType, type ReactElement, useState } from 'react';
import { Segmented } from './choices.tsx';
import { titled } from './options.ts';

/** The page that is open, and the tabs that turn to another. Tabs are titled by the pages' keys. */
export function usePages<Props>(
  pages: Record<string, ComponentType<Props>>,
  label = 'Page',
): [Page: ComponentType<Props>, tabs: ReactElement] {
  const names = Object.keys(pages);
  const [name = '', turnTo] = useState(names[0]);
  const tabs = <Segmented label={label} hideLabel value={name} options={titled(names)} onChange={turnTo} />;
  return [pages[name] ?? Blank, tabs];
}

const Blank = (): undefined => undefined;
