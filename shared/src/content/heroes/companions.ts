/** What the hunter's animals and the engineer's robots have in common. */
import type { Grant } from '../../engine/careers.ts';
import type { Feature } from '../../engine/features/feature.ts';
import type { InterruptHooks } from '../../engine/features/interrupts.ts';
import { type Combatant, statBlockOf } from '../../engine/world.ts';
import type { StatBlock } from '../../model/index.ts';
import { DIVE } from '../../rules/areas/dives.ts';
import { companionOf, companionWith, principalOf } from '../../rules/companions/bond.ts';
import { bringCompanion, fitCompanion, kindOfCompanion, noRoomBeside } from '../../rules/companions/roster.ts';
import { proficiencyOf } from '../../rules/creatures/stats.ts';
import { heroLevel } from '../../rules/heroes/classes.ts';
import { unless } from '../../rules/rule.ts';
import { isFighting } from '../../rules/turns/encounter.ts';
import { type NpcEntry, npc, statBlockFrom } from '../npcs/stat-block.ts';
import { trait } from '../npcs/traits/define.ts';
import { type Details, talent } from './define.ts';

const loyal = trait(
  'Companion',
  'Acts in its hero’s turn, as commanded. It dives for cover unbidden, and is stable at 0.',
  {
    reactsOnlyWith: [DIVE],
  },
);

type Figures = Omit<NpcEntry, 'cr' | 'roles' | 'hp'>;

interface Kind {
  /** What its token is called. */
  name: string;
  hitDie: number;
  /** Every trait and rider that `figures` can name. */
  brings: readonly Feature[];
  figures(hero: Combatant): Figures;
}

/** Its button brings it to its hero's side, or has it take over from the hero's other companion. */
export const companionKind = (name: string, summary: string, { hitDie, brings, figures, ...token }: Kind): Feature =>
  talent(name, summary, {
    brings: [loyal, ...brings],
    companion(hero) {
      const { traits = [], ...entry } = figures(hero);
      const hp = (hitDie / 2 + 1) * (heroLevel(hero) + 1);
      return {
        hitDie,
        block: statBlockFrom(npc(token.name, { ...entry, cr: 0, roles: [], hp, traits: [loyal, ...traits] })),
      };
    },
    useFor: ({ self, feature }) =>
      !(companionWith(self) && kindOfCompanion(self) === feature.id) && {
        cost: 'free',
        check: () =>
          unless(!isFighting(self), 'A companion cannot be fetched in the middle of a fight.') ??
          unless(
            companionOf(self)?.now.status !== 'dead',
            'The GM must first take the dead companion off the table.',
          ) ??
          noRoomBeside(self),
        run({ play }) {
          bringCompanion(play, self);
          fitCompanion(play, self, feature.id);
        },
      },
  });

export const oneCompanionOf = (kinds: readonly Feature[]): { grants: Grant[] } & Pick<Details, 'brings'> => ({
  grants: [{ is: 'feature', label: 'Companion', count: 1, from: kinds.map(({ id }) => id) }],
  brings: kinds,
});

export const isOfType = (who: Combatant | undefined, type: StatBlock['type']): who is Combatant =>
  !!who && statBlockOf(who)?.type === type;

/** For a companion, its hero's proficiency bonus. */
export const herosProficiency = (who: Combatant): number => proficiencyOf(principalOf(who));

/** The same interrupts for the bearer and for others, among whom its hooks pick the companion. */
export const alsoWatching = (hooks: InterruptHooks): Details => ({ ...hooks, watches: hooks });
