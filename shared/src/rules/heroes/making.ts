/** A build comes to the table: as a new hero, or in place of a hero's old one. */
import { dequal } from 'dequal/lite';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, recordOf, required, type World } from '../../engine/world.ts';
import {
  type BuildCommand,
  type CommandOf,
  type Creature,
  campaignOf,
  GM_SEAT,
  type HeroBuild,
  type HeroSheet,
  type Id,
  listed,
  ORIGIN_KINDS,
  portraitIcon,
  type Square,
  tallied,
} from '../../model/index.ts';
import { fitCompanion } from '../companions/roster.ts';
import { maxHpOf } from '../creatures/stats.ts';
import { arrive, heroGear, newCreature, overcrowded } from '../gm/roster.ts';
import { sceneSeenBy } from '../prep/whereabouts.ts';
import { type GmRules, given, type Refusal, unless } from '../rule.ts';
import { freeSquareNear, roomNear } from '../space/placing.ts';
import { isFighting } from '../turns/encounter.ts';
import { buildFault, reviewBuild, tidyBuild } from './build.ts';
import { HIGHEST_LEVEL } from './classes.ts';
import { idleDraft, unapproved } from './drafts.ts';
import { describeDifference, differences, entryLevel, heroesIn, heroSheetOf, levelEarned } from './milestones.ts';
import { outfitFault, outfitOf } from './outfit.ts';
import { shoppingRules } from './shopping.ts';

const MOST_HEROES = 60;

export const tooManyHeroes = (world: World): Refusal =>
  unless(heroesIn(world).length < MOST_HEROES, `A campaign holds at most ${MOST_HEROES} heroes.`);

/** The hero that a command makes has an id that its table can know beforehand, and so give to a seat. */
export const heroIdOf = (action: Id): Id => `${action}.hero`;

/** Beside the party. The first hero of all starts in the middle of the scene that the GM has open. */
export function placeForNewcomer(world: World, seat: Id): { scene: Id; near: Square } {
  const sitter = recordOf(world, 'seats', seat);
  const open = campaignOf(world.state).scene;
  const scene = (sitter.role === 'player' && sceneSeenBy(world.state, sitter)) || open;
  const { columns, rows } = recordOf(world, 'scenes', scene);
  const beside = heroesIn(world).flatMap(({ now }) => (now.scene === scene ? [now.at] : []));
  const middle: Square = [Math.floor(columns / 2), Math.floor(rows / 2)];
  return { scene, near: beside.find((at) => freeSquareNear(world, scene, at, 1)) ?? middle };
}

type Finishing = CommandOf<'make-hero' | 'rebuild-hero'>;

const cannotRoll = ({ state }: World, { rollHitPoints }: Finishing): Refusal =>
  unless(!rollHitPoints || campaignOf(state).options.rolledHitPoints, 'This table does not roll for hit points.');

/** A level's die is rolled once, and stays with the hero however often that level is redone. */
function withHitPoints(play: Play, { build: sent, rollHitPoints }: Finishing, fromLevel: number): HeroBuild {
  const build = tidyBuild(play.content, sent);
  const sides = reviewBuild(play.content, build).sheet.hitDie;
  const hitPoints = [...(build.dice?.hitPoints ?? [])];
  for (let level = fromLevel + 1; rollHitPoints && level <= build.level; level++) {
    if (hitPoints.some((roll) => roll.level === level && roll.sides === sides)) continue;
    const [face = 1] = play.roll(undefined, 'hit-points', sides).faces;
    hitPoints.push({ level, sides, face });
    tell(play, words`${build.name ?? ''} rolls ${face} on a d${sides} for the hit points of level ${level}.`);
  }
  return hitPoints.length > 0 ? { ...build, dice: { ...build.dice, hitPoints } } : build;
}

/** The GM applies their features, so the table hears of them. */
export function tellOfCustom(play: Play, who: Combatant, build: HeroBuild): void {
  for (const kind of ORIGIN_KINDS) {
    const origin = build[kind];
    if (typeof origin !== 'object') continue;
    const feature = origin.feature ? ` Its feature: ${origin.feature}` : '';
    tell(play, words`${who} has a custom ${kind}, ${origin.name ?? ''}.${feature}`);
  }
}

export interface Entrant extends Pick<Creature, 'name' | 'gear' | 'icon' | 'scene'> {
  sheet: Omit<HeroSheet, 'id'>;
  near: Square;
}

/** It arrives unhurt, with its companion, and joins a fight that is on. */
export function admitHero(play: Play, { sheet, near, ...creature }: Entrant): Combatant {
  const [id, at] = [heroIdOf(play.action), roomNear(play, creature.scene, near, 1)];
  arrive(play, newCreature({ ...creature, id, side: 'heroes', at, hp: sheet.maxHp }), { ...sheet, id });
  const who = combatant(play, id);
  play.change(who, (it) => Object.assign(it, { hp: maxHpOf(who) }));
  fitCompanion(play, who);
  return who;
}

function makeHero(play: Play, command: CommandOf<'make-hero'>): void {
  const { seat = GM_SEAT, scene, near } = command;
  const { portrait, ...build } = withHitPoints(play, command, 1);
  const review = reviewBuild(play.content, build);
  const { armor, holding, carrying, requested } = outfitOf(play.content, review, seat === GM_SEAT);
  const ids = (items: readonly { id: Id }[]): Id[] => items.map(({ id }) => id);
  const allowed = seat === GM_SEAT ? build.level : entryLevel(play);
  const extras = {
    armor: armor?.id,
    requested: requested.length > 0 ? ids(requested) : undefined,
    earned: allowed > build.level ? allowed : undefined,
  };
  // The dice stay with the seat, or finishing a hero would be a way to roll afresh.
  const left = idleDraft(play, seat, build.dice);
  if (left) play.put('drafts', left);
  else play.remove('drafts', seat);
  const who = admitHero(play, {
    ...placeForNewcomer(play, seat),
    ...given({ scene, near, icon: portrait && portraitIcon(portrait) }),
    name: required(build.name, 'Give your hero a name.'),
    sheet: { ...review.sheet, ...given(extras) },
    gear: heroGear(play, { holding: ids(holding), carrying: ids(carrying) }),
  });
  tellOfCustom(play, who, build);
  if (requested.length > 0)
    tell(play, words`${who} asks the GM for: ${listed(tallied(requested.map(({ name }) => name)))}.`);
}

const woundsOf = (who: Combatant): number => Math.max(0, maxHpOf(who) - who.now.hp);

function rebuildHero(play: Play, command: CommandOf<'rebuild-hero'>): void {
  const who = combatant(play, command.target);
  const { earned: _, ...old } = heroSheetOf(who);
  const [wounds, allowed] = [woundsOf(who), levelEarned(heroSheetOf(who))];
  const { sheet } = reviewBuild(play.content, withHitPoints(play, command, old.level));
  const built = old.build ? reviewBuild(play.content, old.build).sheet.features : old.features;
  const features = [...new Set([...sheet.features, ...old.features.filter((id) => !built.includes(id))])];
  // The GM who lowers a level takes it away. A player who does may take it again.
  const isLowered = (command.seat ?? GM_SEAT) === GM_SEAT && sheet.level < old.level;
  const next = { ...sheet, features, ...(allowed > sheet.level && !isLowered && { earned: allowed }) };
  play.put('sheets', { ...old, ...next });
  const [name, hp] = [sheet.build.name ?? who.name, who.now.hp > 0 ? Math.max(1, maxHpOf(who) - wounds) : 0];
  play.change(who, (it) => Object.assign(it, { name, hp, hitDiceSpent: Math.min(it.hitDiceSpent, sheet.level) }));
  const changes = differences(play, old, next).filter(({ label }) => label !== 'Level');
  const what = sheet.level === old.level ? 'is revised' : `is now level ${sheet.level}`;
  tell(play, words`${who} ${what}${changes.length > 0 ? ': ' : ''}${changes.map(describeDifference).join('; ')}.`);
  if (ORIGIN_KINDS.some((kind) => !dequal(old.build?.[kind], sheet.build[kind]))) tellOfCustom(play, who, sheet.build);
  fitCompanion(play, who);
}

function playerCannotRebuild(who: Combatant, build: HeroBuild): Refusal {
  const sheet = heroSheetOf(who);
  const { maxHp } = reviewBuild(who.world.content, build).sheet;
  return (
    unless(!isFighting(who), 'That has to wait until the fight is over.') ??
    unless(build.level <= levelEarned(sheet), `Level ${build.level} takes a milestone, which the GM gives.`) ??
    unless(
      maxHp >= sheet.maxHp || who.now.hp > sheet.maxHp - maxHp,
      `${who.name}’s wounds would leave no hit points. Rest first.`,
    )
  );
}

const rising = (world: World, { heroes }: CommandOf<'reach-milestone'>): Combatant[] =>
  (heroes ? [...new Set(heroes)].map((id) => combatant(world, id)) : heroesIn(world)).filter(
    (who) => levelEarned(heroSheetOf(who)) < HIGHEST_LEVEL,
  );

export const buildRules: GmRules<BuildCommand['do']> = {
  ...shoppingRules,

  'make-hero': {
    check(world, command) {
      const { build, seat = GM_SEAT, scene } = command;
      const level = seat === GM_SEAT ? HIGHEST_LEVEL : entryLevel(world);
      return (
        buildFault(world.content, build) ??
        outfitFault(world.content, reviewBuild(world.content, build)) ??
        unapproved(world, seat, build) ??
        unless(build.level <= level, `New heroes at this table are of level ${level} at most.`) ??
        tooManyHeroes(world) ??
        cannotRoll(world, command) ??
        (scene && overcrowded(world, scene, 1))
      );
    },
    run: makeHero,
  },

  'rebuild-hero': {
    check(world, command) {
      const { target, build, seat = GM_SEAT } = command;
      const who = combatant(world, target);
      return (
        unless(who.sheet.is === 'hero', `${who.name} is not a hero.`) ??
        buildFault(world.content, build) ??
        unapproved(world, seat, build, heroSheetOf(who).build) ??
        cannotRoll(world, command) ??
        (seat === GM_SEAT ? undefined : playerCannotRebuild(who, build))
      );
    },
    run: rebuildHero,
  },

  'reach-milestone': {
    check: (world, command) =>
      unless(rising(world, command).length > 0, `There is no hero below level ${HIGHEST_LEVEL} to give it to.`),
    run(play, command) {
      const heroes = rising(play, command);
      for (const sheet of heroes.map(heroSheetOf)) play.put('sheets', { ...sheet, earned: levelEarned(sheet) + 1 });
      tell(play, words`A milestone: ${listed(heroes.map(({ name }) => name))} may gain a level.`);
    },
  },
};
