import type { ReactElement } from 'react';

/** Setpiece's mark. */
export function Clapper({ size }: { size: number }): ReactElement {
  return (
    <svg width={size} height={size} viewBox="0 0 28 28" aria-hidden="true">
      <path d="M3 6h6l-3 5H1zm8.5 0h6l-3 5h-6zM20 6h6l-3 5h-6z" fill="var(--act)" transform="rotate(-12 1 11)" />
      <path d="M1 13h25v12.5a1.5 1.5 0 0 1-1.5 1.5h-22A1.5 1.5 0 0 1 1 25.5z" fill="var(--text)" />
      <circle cx="13.5" cy="20" r="3.4" fill="none" stroke="var(--ink)" strokeWidth="2" />
    </svg>
  );
}
