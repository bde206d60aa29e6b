import { tell, words } from '../../../../engine/narration.ts';
import { type Combatant, recordOf, required } from '../../../../engine/world.ts';
import { type Id, MINUTES_IN_HOUR, type Site } from '../../../../model/index.ts';
import { needsSystem } from '../../../../rules/desk/options.ts';
import { rollCheck, skillCheck } from '../../../../rules/rolls/checks.ts';
import { type CreatureRules, type GmRules, type Refusal, unless } from '../../../../rules/rule.ts';
import { FINDS, type Find, gather, rollOn, SOURCE } from './finds.ts';
import { cannotWork, scavenging, work } from './shifts.ts';
import { addUnits, changeSite, siteIn, stashIsFull } from './stash.ts';
import { lacksTools } from './workshop.ts';

export const SCOURING_DC = 15;
const SCOURING_MINUTES = 10;

const siteOf = ({ world, now }: Combatant): Site => siteIn(world, now.scene);

export const triesLeft = (who: Combatant): number =>
  Math.max(0, (siteOf(who).pickings.tries ?? 0) - (siteOf(who).tried[who.id] ?? 0));

export const searchDcIn = ({ pickings }: Site, { leastDc }: Find): number =>
  Math.max(pickings.searchDc ?? SCOURING_DC, leastDc);

const findNamed = (id: Id): Find =>
  required(
    FINDS.find((find) => find.id === id),
    'There is no such kind of find.',
  );

const sourceLeft = (who: Combatant): number => siteOf(who).pickings.source?.units ?? 0;

const secondSource = (who: Combatant, wanted: Find | undefined): Refusal =>
  unless(wanted !== SOURCE || sourceLeft(who) === 0, 'Strip the source that is here first.');

export const scouringRules: CreatureRules<'forage' | 'scavenge' | 'strip-source'> & GmRules<'set-pickings'> = {
  forage: {
    check: (who) => cannotWork(who) ?? unless(siteOf(who).pickings.forage, 'There is nothing to forage here.'),
    run(play, who) {
      if (rollCheck(play, who, skillCheck('survival'), SCOURING_DC, words`${who} forages (Survival)`).success)
        tell(play, words`${who} brings back ${gather(play, who, siteOf(who).pickings.forage ?? 'food', '1d4')}.`);
      work(play, who, MINUTES_IN_HOUR, words`${who} forages`);
    },
  },

  scavenge: {
    check: (who, { for: id }) =>
      secondSource(who, id ? findNamed(id) : undefined) ??
      cannotWork(who) ??
      unless(triesLeft(who) > 0, `There is nothing more here for ${who.name} to find.`) ??
      stashIsFull(who.world),
    run(play, who, { for: id }) {
      const [site, wanted] = [siteOf(who), id ? findNamed(id) : undefined];
      changeSite(play, site.id, { tried: { ...site.tried, [who.id]: (site.tried[who.id] ?? 0) + 1 } });
      const { success } = wanted
        ? rollCheck(
            play,
            who,
            skillCheck('investigation'),
            searchDcIn(site, wanted),
            words`${who} searches: ${wanted.name} (Investigation)`,
          )
        : rollCheck(play, who, skillCheck('perception'), SCOURING_DC, words`${who} scavenges (Perception)`);
      if (success) {
        const [find, face] = wanted ? [wanted] : rollOn(play, who, 'scavenging', FINDS, ({ faces }) => faces);
        tell(play, words`${who} finds: ${find.take(play, who)}.${face ? ` The d100 rolled ${face}.` : ''}`);
      }
      work(play, who, SCOURING_MINUTES, words`${who} picks the place over`);
    },
  },

  'strip-source': {
    check(who, { units }) {
      const { material } = required(siteOf(who).pickings.source ?? undefined, 'There is no source of salvage here.');
      return (
        cannotWork(who) ??
        unless(units <= sourceLeft(who), `Only ${sourceLeft(who)} ${material} is left.`) ??
        (material === 'water' ? undefined : lacksTools(who, material))
      );
    },
    run(play, who, { units }) {
      const { source, ...pickings } = siteOf(who).pickings;
      const { material, units: had } = required(source ?? undefined, 'There is no source of salvage here.');
      changeSite(play, who.now.scene, {
        pickings: had > units ? { ...pickings, source: { material, units: had - units } } : pickings,
      });
      addUnits(play, material, units);
      // Water is drawn at a unit a round.
      work(
        play,
        who,
        material === 'water' ? Math.ceil(units / 10) : units,
        words`${who} salvages ${units} ${material}`,
      );
    },
  },

  'set-pickings': {
    check: (world, { scene }) => needsSystem(world, scavenging.id) ?? void recordOf(world, 'scenes', scene),
    run(play, { scene, pickings, afresh }) {
      changeSite(play, scene, {
        pickings: { ...siteIn(play, scene).pickings, ...pickings },
        ...(afresh && { tried: {} }),
      });
      tell(
        play,
        words`The GM ${afresh ? 'restocks' : 'changes what there is to find in'} ${recordOf(play, 'scenes', scene).name}.`,
        null,
      );
    },
  },
};
