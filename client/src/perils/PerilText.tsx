import { describePeril, type Peril, titleOf } from '@setpiece/shared';
import type { ReactElement } from 'react';
import './perils.css';

export function PerilText({ peril }: { peril: Peril }): ReactElement {
  return (
    <dl className="peril-text small">
      {Object.entries(describePeril(peril)).map(
        ([part, text]) =>
          text && (
            <div key={part}>
              <dt className="caps soft">{titleOf(part)}</dt>
              <dd>{text}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
