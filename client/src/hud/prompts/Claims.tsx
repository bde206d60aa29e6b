import type { claimsFor, Id } from '@setpiece/shared';
import type { ReactNode } from 'react';
import { Checkbox, toggled } from '../../ui/index.ts';

interface ClaimsProps {
  claims: ReturnType<typeof claimsFor>;
  ticked: Id[];
  onChange(ticked: Id[]): void;
}

/** Features that count only in some situations, which the roller says hold. */
export function Claims({ claims, ticked, onChange }: ClaimsProps): ReactNode {
  return (
    claims.length > 0 && (
      <div className="claims">
        {claims.map(({ id, name, when }) => (
          <Checkbox
            key={id}
            label={`${name}: ${when}`}
            checked={ticked.includes(id)}
            onChange={() => onChange(toggled(ticked, id))}
          />
        ))}
      </div>
    )
  );
}
