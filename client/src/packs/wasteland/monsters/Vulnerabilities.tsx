import { type Combatant, has } from '@setpiece/shared';
import { candidatesFor, concernedBy, type Judged, judgedIn } from '@setpiece/shared/wasteland/monsters';
import type { ReactElement, ReactNode } from 'react';
import { order } from '../../../battle/store.ts';
import { named, orNone, Select, Toggle } from '../../../ui/index.ts';

function Judgement({ who, judged }: { who: Combatant; judged: Judged }): ReactElement {
  const { trait, word, label, names, usual } = judged;
  const command = { do: 'set-vulnerability', target: who.id, vulnerability: trait.id } as const;
  if (!names)
    return (
      <div className="chips">
        <Toggle on={has(who, word.id)} tooltip={trait.summary} onChange={(on) => order({ ...command, on })}>
          {trait.name}: {label.toLowerCase()}
        </Toggle>
      </div>
    );
  return (
    <Select
      label={`${trait.name}: ${label.toLowerCase()}`}
      value={has(who, word.id) ? (concernedBy(who, judged)?.id ?? '') : ''}
      options={orNone(usual?.(who) ? `As usual: ${usual(who)?.name}` : 'Nobody', named(candidatesFor(who, names)))}
      onChange={(whom) => order({ ...command, on: !!whom, whom: whom || undefined })}
    />
  );
}

/** Those of a monster's Vulnerabilities that wait on the GM's word. */
export const Vulnerabilities = ({ who }: { who: Combatant }): ReactNode =>
  judgedIn(who).map((judged) => <Judgement key={judged.trait.id} {...{ who, judged }} />);
