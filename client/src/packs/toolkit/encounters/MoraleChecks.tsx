import { isOn, listed, signed, titleOf } from '@setpiece/shared';
import { checksDueIn, morale } from '@setpiece/shared/toolkit/encounters';
import type { ReactNode } from 'react';
import type { Situation } from '../../../battle/tools/tool.ts';
import { CommandButton } from '../../../hud/CommandButton.tsx';

export function MoraleChecks({ situation }: { situation: Situation }): ReactNode {
  const {
    world,
    scene: { id: scene },
  } = situation;
  const checks = isOn(world, morale.id) ? checksDueIn(world, scene) : [];
  if (checks.length === 0) return undefined;
  return (
    <section className="panel side-panel side-panel-small" aria-label="Morale">
      <header>
        <h2 className="heading">Morale check</h2>
        <p className="small soft">If you leave it, it is rolled as their turn starts.</p>
      </header>
      <ul>
        {checks.map(({ members, type, dc, modifiers }) => (
          <li key={members[0].id} className="side-row">
            <div>
              <b className="heading-s">{listed(members.map(({ name }) => name))}</b>
              <p className="small soft">
                {[
                  `${titleOf(type)}, DC ${dc}`,
                  ...modifiers.map(({ source, value }) => (value ? `${source} ${signed(value)}` : source)),
                ].join(' · ')}
              </p>
            </div>
          </li>
        ))}
      </ul>
      <footer className="row">
        <CommandButton situation={situation} look="go" size="small" command={{ do: 'roll-morale', scene }}>
          Roll morale
        </CommandButton>
        <CommandButton situation={situation} size="small" command={{ do: 'rule-morale', scene, result: 'firm' }}>
          They hold
        </CommandButton>
        <CommandButton situation={situation} size="small" command={{ do: 'rule-morale', scene, result: 'flees' }}>
          They flee
        </CommandButton>
      </footer>
    </section>
  );
}
