import { clsx } from 'clsx';
import { Ellipsis } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { IconButton } from '../ui/index.ts';

/** On a player's phone, a fight's order takes the top row, and these fold away behind one button. */
export function TableButtons({ children }: { children: ReactNode }): ReactElement {
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <>
      <div className="table-fold">
        <IconButton label="The table" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
          <Ellipsis />
        </IconButton>
      </div>
      <div className={clsx('panel table-buttons', isUnfolded && 'table-buttons-unfolded')}>{children}</div>
    </>
  );
}
