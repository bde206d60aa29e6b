import { type Combatant, controls, inspirationOf, isHero, partyIn } from '@setpiece/shared';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { order } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { Menu, MenuItem, Pressable } from '../../ui/index.ts';

interface InspirationProps {
  situation: Situation;
  who: Combatant;
}

/** Puts a hero's inspiration on the next roll, or takes it off again. */
export function SpendInspiration({ situation, who }: InspirationProps): ReactNode {
  const inspiration = inspirationOf(who);
  if (!inspiration || !controls(situation.seat, who.id)) return undefined;
  const command = { do: 'spend-inspiration', by: who.id, back: inspiration.is === 'spent' } as const;
  return (
    <Pressable
      className="chip"
      aria-pressed={command.back}
      tooltip={`The next attack, check or save ${inspiration.certain ? 'succeeds with no roll' : 'has advantage'}`}
      refusal={situation.refusal(command)}
      onClick={() => order(command)}
    >
      <Sparkles size={14} /> Spend inspiration
    </Pressable>
  );
}

export function Inspiration({ situation, who }: InspirationProps): ReactNode {
  const passes = (inspirationOf(who) ? partyIn(who.world).filter(isHero) : [])
    .map(({ id, name }) => ({ name, command: { do: 'pass-inspiration', by: who.id, to: id } as const }))
    .filter(({ command }) => !situation.refusal(command));
  return (
    <>
      <SpendInspiration {...{ situation, who }} />
      {passes.length > 0 && (
        <Menu side="top" trigger={<Pressable className="chip">Pass it on</Pressable>}>
          {passes.map(({ name, command }) => (
            <MenuItem key={command.to} onSelect={() => order(command)}>
              To {name}
            </MenuItem>
          ))}
        </Menu>
      )}
    </>
  );
}
