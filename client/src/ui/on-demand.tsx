import { type ComponentType, lazy, type ReactElement, Suspense } from 'react';

/** A component whose script is fetched when it is first shown. Until that has come, it shows nothing. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactElement {
  const Loaded = lazy(async () => ({ default: await load() }));
  return (props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
