import { type Peril, signed, titleOf } from '@setpiece/shared';
import { atSeverity, SEVERITIES, SEVERITY_TABLE, TIER_LEVELS } from '@setpiece/shared/toolkit/severity';
import type { ReactElement } from 'react';
import type { Editing } from '../../../perils/editor/fields.tsx';
import { Pressable } from '../../../ui/index.ts';

export function Severity({ value, onChange }: Editing<Peril>): ReactElement {
  return (
    <table className="peril-severity peril-wide small">
      <caption className="soft">Pick the damage for your heroes’ level. It sets the DC or the attack too.</caption>
      <thead className="caps soft">
        <tr>
          <th>Severity</th>
          <th>Save DC</th>
          <th>Attack</th>
          {TIER_LEVELS.map((levels) => (
            <th key={levels}>Level {levels}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SEVERITIES.map((severity) => {
          const { dc, attack, d10s } = SEVERITY_TABLE[severity];
          return (
            <tr key={severity}>
              <th scope="row">{titleOf(severity)}</th>
              <td>{dc.join('–')}</td>
              <td>{attack.map(signed).join(' to ')}</td>
              {TIER_LEVELS.map((levels, tier) => (
                <td key={levels}>
                  <Pressable
                    className="chip"
                    aria-label={`${titleOf(severity)} at level ${levels}: ${d10s[tier]}d10`}
                    onClick={() => onChange(atSeverity(value, severity, tier))}
                  >
                    {d10s[tier]}d10
                  </Pressable>
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
