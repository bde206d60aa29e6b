import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { armorOf, type Combatant, type Content, required, type World } from '../../engine/world.ts';
import {
  type Gear,
  GM_SEAT,
  HERO_FILE,
  type HeroBuild,
  type HeroFile,
  type HeroSheet,
  Keepings,
  WrittenFigures,
} from '../../model/index.ts';
import { summaryFor } from '../creatures/figures.ts';
import { newGear } from '../gear/gear.ts';
import { overcrowded } from '../gm/roster.ts';
import { type GmRules, given, type Refusal, unless } from '../rule.ts';
import { buildFault, reviewBuild } from './build.ts';
import { unapproved } from './drafts.ts';
import { describeFully, strayRider } from './inventory.ts';
import { admitHero, placeForNewcomer, tellOfCustom, tooManyHeroes } from './making.ts';
import { entryLevel, heroSheetOf } from './milestones.ts';
import { needsConsent, outfitFault } from './outfit.ts';
import { badFigure, describeBonuses } from './sheet-edits.ts';

/** Wounds, conditions and spent uses belong to the table, and stay there. */
export function heroFileOf(who: Combatant): HeroFile {
  const sheet = heroSheetOf(who);
  const { build } = sheet;
  return {
    format: HERO_FILE.format,
    version: HERO_FILE.version,
    name: who.name,
    ...(build ? { build } : { written: WrittenFigures.strip().parse(sheet) }),
    gear: who.now.gear
      .filter(({ fixed }) => !fixed)
      .map(({ item, custom, hands }) => ({ item, hands, ...given({ custom }) })),
    ...Keepings.parse(sheet),
  };
}

const at = (field: string, fault: Refusal): Refusal => fault && `${field}: ${fault}`;

const firstAmong = <T>(field: string, list: readonly T[] = [], faultIn: (one: T) => Refusal): Refusal =>
  list.map((one, place) => at(`${field}.${place}`, faultIn(one))).find(Boolean);

function faultOfBuild(world: World, build: HeroBuild, isGm: boolean): Refusal {
  const { content } = world;
  const level = entryLevel(world);
  return (
    at('build', buildFault(content, build) ?? outfitFault(content, reviewBuild(content, build))) ??
    at(
      'build.level',
      unless(isGm || build.level <= level, `New heroes at this table are of level ${level} at most.`),
    ) ??
    at('build.dice', unless(isGm || !build.dice, 'These were rolled elsewhere, so only the GM can import this hero.'))
  );
}

function figuresFault(world: World, { name, build, written }: HeroFile, isGm: boolean): Refusal {
  const { content } = world;
  if (build)
    return (
      at('written', unless(!written, 'A hero with a build has none.')) ?? faultOfBuild(world, { ...build, name }, isGm)
    );
  if (!written) return 'build: It is missing.';
  return (
    at('written', unless(isGm, 'These figures come from no build, so only the GM can import them.')) ??
    at('written.class', unless(!written.class || content.classes.has(written.class), 'There is no such class.')) ??
    firstAmong('written.features', written.features, (id) =>
      unless(content.features.has(id), `There is no feature “${id}”.`),
    )
  );
}

function gearFault({ items, features }: Content, { gear, armor, customArmor }: HeroFile, isGm: boolean): Refusal {
  const faultIn = ({ item, custom }: Pick<Gear, 'item' | 'custom'>): Refusal => {
    if (!custom) return unless(items.has(item), `There is no item “${item}”. It may come with a pack that is off.`);
    const unknown = custom.riders?.find((id) => !features.has(id));
    return (unknown && `There is no rider “${unknown}”.`) ?? (isGm ? undefined : strayRider(custom, items.get(item)));
  };
  return (
    firstAmong('gear', gear, faultIn) ??
    at('gear', unless(gear.reduce((held, { hands }) => held + hands, 0) <= 2, 'It fills more than two hands.')) ??
    at('armor', armor && unless((customArmor ?? items.get(armor))?.is === 'armor', `There is no armor “${armor}”.`))
  );
}

const editsFault = (content: Content, { figures = {}, off }: HeroFile): Refusal =>
  firstAmong('off', off, (id) => unless(content.feats.has(id), `There is no feat “${id}”.`)) ??
  Object.entries(figures)
    .flatMap(([id, edits]) =>
      Object.entries(edits).map(([name, value]) => at(`figures.${id}.${name}`, badFigure(content, id, name, value))),
    )
    .find(Boolean);

/** Another table's adjustments wait, switched off, for this one's GM. */
function heroInFile(
  content: Content,
  file: HeroFile,
  isGm: boolean,
): { name: string; sheet: Omit<HeroSheet, 'id'>; gear: Gear[] } {
  const { name, build, written } = file;
  const figures = build ? reviewBuild(content, { ...build, name }).sheet : required(written, 'build: It is missing.');
  const adjustments = isGm ? undefined : file.adjustments?.map((adjustment) => ({ ...adjustment, off: true }));
  const gear: Gear[] = [];
  for (const { item, custom, hands } of file.gear) {
    const figured = required(custom ?? content.items.get(item), `There is no item “${item}”.`);
    gear.push({ ...newGear({ ...figured, id: item }, gear), hands, ...given({ custom }) });
  }
  return { name, sheet: { is: 'hero', ...figures, ...Keepings.parse(file), ...given({ adjustments }) }, gear };
}

/** What no rule can check is put before the GM. */
function tellOfImport(play: Play, who: Combatant): void {
  const { build, wealth = 0, extras = [], adjustments = [], figures = {}, customArmor } = heroSheetOf(who);
  const gear = who.now.gear.flatMap(({ item: id, custom }) => {
    if (custom) return `${custom.name} (own figures: ${describeFully(custom) || 'none'})`;
    const item = play.content.items.get(id);
    return item && needsConsent(item, wealth) ? item.name : [];
  });
  const worn = armorOf(who);
  const matters = [
    ...gear,
    ...(worn && (customArmor || needsConsent(worn, wealth)) ? [`${worn.name} (${describeFully(worn)})`] : []),
    ...[...extras, ...adjustments].map((extra) => `${extra.name} (${describeBonuses(extra) || 'no bonuses'})`),
    ...Object.keys(figures)
      .sort()
      .flatMap((id) => play.content.features.get(id) ?? [])
      .map((feature) => `${feature.name} (${summaryFor({ self: who, feature })})`),
  ];
  tell(play, words`${who} comes from a file.`);
  if (matters.length > 0) tell(play, words`For the GM to look over: ${matters.join('; ')}.`, null);
  if (build) tellOfCustom(play, who, build);
}

export const importRules: GmRules<'import-hero'> = {
  'import-hero': {
    check(world, { file, seat = GM_SEAT, scene }) {
      const isGm = seat === GM_SEAT;
      return (
        figuresFault(world, file, isGm) ??
        at('build', file.build && unapproved(world, seat, file.build)) ??
        gearFault(world.content, file, isGm) ??
        editsFault(world.content, file) ??
        tooManyHeroes(world) ??
        (scene && overcrowded(world, scene, 1))
      );
    },
    run(play, { file, seat = GM_SEAT }) {
      const entrant = { ...placeForNewcomer(play, seat), ...heroInFile(play.content, file, seat === GM_SEAT) };
      tellOfImport(play, admitHero(play, entrant));
    },
  },
};
