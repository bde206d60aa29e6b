import { type ComponentType, type ReactElement, useState } from 'react';
import { Segmented } from './choices.tsx';
import { titled } from './options.ts';

/** The page that is shown, which is the first at first, and the tabs that turn to another. They are titled by their keys. */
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
