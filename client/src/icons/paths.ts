import { create } from 'zustand';
import { fetchIcon, type IconName } from './icons.ts';

/** Those that have arrived. */
export const useIconPaths = create<Partial<Record<IconName, string>>>(() => ({}));

const asked = new Set<IconName>();

/** Asks for the icon, and is empty until it arrives. */
export function iconPath(name: IconName): string {
  if (!asked.has(name)) {
    asked.add(name);
    fetchIcon(name).then(
      (path) => useIconPaths.setState({ [name]: path }),
      () => asked.delete(name),
    );
  }
  return useIconPaths.getState()[name] ?? '';
}

export const useIconPath = (name: IconName | undefined): string | undefined =>
  useIconPaths((paths) => name && paths[name]) ?? (name && iconPath(name));
