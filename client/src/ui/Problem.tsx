import type { ReactNode } from 'react';

/** What went wrong, if anything did. A screen reader tells it at once. */
export const Problem = ({ text }: { text?: string }): ReactNode =>
  text && (
    <p role="alert" className="problem">
      {text}
    </p>
  );
