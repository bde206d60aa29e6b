import type { Activation, Aimed, Cost, Menu } from '../../engine/features/activation.ts';
import type { Bearer, Feature } from '../../engine/features/feature.ts';
import { bearersOf, featuresOf } from '../../engine/features/hooks.ts';
import { type Sentence, tell, tellFigures, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, required } from '../../engine/world.ts';
import { fitsIn, spaceAt } from '../../geometry/grid.ts';
import { type CommandOf, counted, type Id } from '../../model/index.ts';
import { attackCost, countAttack, SPECIAL } from '../attacks/routines.ts';
import { carriedBy } from '../gear/gear.ts';
import { type CreatureRules, type Refusal, unless } from '../rule.ts';
import { battlefieldOf } from '../space/battlefield.ts';
import { sceneOf, spaceOf } from '../space/scene.ts';
import { cannot, hinderedFrom, keepEitherOpen, spend } from '../turns/economy.ts';
import { outOfUses, spendUse, usesLeft } from './use-counts.ts';

/** Offers an optional feature, if it can be paid for. Pays for it and gives true if it is taken. */
export function offer(
  play: Play,
  { self, feature }: Bearer,
  question: string,
  cost: 'reaction' | 'none' = 'none',
): boolean {
  if (usesLeft(self, feature) === 0 || (cost === 'reaction' && cannot(self, 'reaction'))) return false;
  const [answer] = play.ask({ title: feature.name, lines: [question], asked: [{ who: self, offer: feature.id }] });
  if (!answer?.take) return false;
  if (cost === 'reaction') spend(play, self, 'reaction');
  spendUse(play, self, feature);
  tell(play, words`${self} uses ${feature.name}.`);
  return true;
}

/** The features that have a button, those of its gear among them. `isWanted` saves working out the buttons of the rest. */
export function usableBy(who: Combatant, isWanted: (feature: Feature) => boolean = () => true): Bearer[] {
  const riders = carriedBy(who)
    .flatMap(({ item }) => item.riders ?? [])
    .flatMap((id) => who.world.content.features.get(id) ?? []);
  const invited = bearersOf(who.world, who.now.scene, 'invites')
    .flatMap((other) => (other === who ? [] : featuresOf(other)))
    .flatMap(({ feature }) => feature.invites ?? []);
  const all = [...featuresOf(who), ...[...riders, ...invited].map((feature) => ({ self: who, feature }))];
  return all
    .filter(({ feature }) => (feature.use || feature.useFor) && isWanted(feature))
    .filter(({ feature }, place, wanted) => wanted.findIndex((one) => one.feature === feature) === place)
    .flatMap((bearer) => {
      const use = bearer.feature.useFor?.(bearer);
      if (use) return { ...bearer, feature: { ...bearer.feature, use } };
      return bearer.feature.use ? bearer : [];
    });
}

function activationOf(who: Combatant, id: Id): Bearer & Required<Pick<Feature, 'use'>> {
  const refusal = `${who.name} has no such feature to use.`;
  const bearer = required(usableBy(who, (feature) => feature.id === id)[0], refusal);
  return { ...bearer, use: required(bearer.feature.use, refusal) };
}

function aimOf(who: Combatant, { feature, target, also = [], choices: picked = [], note }: CommandOf<'use'>): Aimed {
  const { target: wanted, menus = [] } = activationOf(who, feature).use;
  const untouched = menus.filter(({ options }) => !options.some(({ id }) => picked.includes(id)));
  const said = { choices: [...picked, ...untouched.flatMap(({ options }) => options[0]?.id ?? [])], note };
  if (!wanted) return { ...said, targets: [] };
  const given = required(target ?? (wanted.orSelf ? who.id : undefined), `Choose a ${wanted.is} first.`);
  if (typeof given !== 'string') {
    required(wanted.is === 'square' || undefined, 'Choose a creature, not a square.');
    return { ...said, targets: [], square: given };
  }
  const first = combatant(who.world, given);
  const targets = [...new Set([first, ...also.map((id) => combatant(who.world, id))])];
  return { ...said, target: first, targets, square: first.now.at };
}

function badChoice(menus: readonly Menu[], choices: readonly Id[]): Refusal {
  const all = menus.flatMap(({ options }) => options);
  const isOffered = (choice: Id, place: number): boolean =>
    all.some(({ id, repeats }) => id === choice && (repeats || choices.indexOf(choice) === place));
  const overfull = menus.find(
    ({ options, count = 1 }) => choices.filter((choice) => options.some(({ id }) => id === choice)).length > count,
  );
  return (
    unless(choices.every(isOffered), 'That is not one of the choices.') ??
    (overfull && `${overfull.label}: pick ${overfull.count ?? 1} at most.`)
  );
}

const priceOf = (who: Combatant, { cost, asAttack }: Activation): Cost => (asAttack ? attackCost(who, SPECIAL) : cost);

/** The usual check of a cost knows of no exceptions, so a use that has one is checked and paid for here. */
const isExcepted = ({ anyTime, despite }: Activation): boolean => !!(anyTime || despite);

function cannotPay(who: Combatant, use: Activation): Refusal {
  if (!isExcepted(use)) return undefined;
  return use.anyTime ? hinderedFrom(who, use.cost, use.despite) : cannot(who, priceOf(who, use), use.despite);
}

const naming = ([first, ...rest]: readonly Combatant[]): Sentence =>
  rest.reduce(
    (sofar, who, place) => words`${sofar}${place === rest.length - 1 ? ' and' : ','} ${who}`,
    words`${first ?? ''}`,
  );

/** Players hear only of the targets that they know of. */
function announceUse(play: Play, { self, feature }: Bearer, targets: readonly Combatant[]): void {
  const line = (named: readonly Combatant[]): Sentence =>
    named.length > 0 ? words`${self} uses ${feature.name} on ${naming(named)}.` : words`${self} uses ${feature.name}.`;
  const [full, known] = [line(targets), targets.filter((who) => play.knows(who))];
  tell(play, full, known.length === 0 || known.length === targets.length ? full : line(known));
}

export const featureRules: CreatureRules<'use' | 'set-standing'> = {
  use: {
    cost(who, { feature }) {
      const { use } = activationOf(who, feature);
      return isExcepted(use) ? undefined : priceOf(who, use);
    },
    check(who, command) {
      const { use, ...bearer } = activationOf(who, command.feature);
      const aim = aimOf(who, command);
      const spaces = aim.target || !aim.square ? aim.targets.map(spaceOf) : [spaceAt(aim.square)];
      const { range = 0, count = 1, from = [who] } = use.target ?? {};
      const isInRange =
        aim.targets.every(({ now }) => now.scene === who.now.scene) &&
        spaces.every(
          (space) =>
            fitsIn(space, sceneOf(who)) &&
            from.some((place) => (command.ruling?.feet ?? battlefieldOf(who).feet(place, space)) <= range),
        );
      return (
        cannotPay(who, use) ??
        outOfUses(who, bearer.feature) ??
        unless(isInRange, `${bearer.feature.name} reaches ${range} ft.`) ??
        unless(aim.targets.length <= count, `${bearer.feature.name} takes ${counted(count, 'creature')} at most.`) ??
        badChoice(use.menus ?? [], aim.choices) ??
        use.check?.({ ...bearer, ...aim })
      );
    },
    prepare(who, command) {
      const { use, ...bearer } = activationOf(who, command.feature);
      const { feature } = bearer;
      const aim = aimOf(who, command);
      return (play) => {
        if (use.despite && !use.anyTime) spend(play, who, priceOf(who, use));
        if (use.orAction && use.cost === 'bonus') keepEitherOpen(play, who);
        if (use.asAttack) countAttack(play, who, SPECIAL);
        spendUse(play, who, feature);
        announceUse(play, bearer, aim.targets);
        const picked = aim.choices.map(
          (id) => use.menus?.flatMap(({ options }) => options).find((one) => one.id === id)?.label,
        );
        if (picked.length > 0) tellFigures(play, who, words`${feature.name}: ${picked.join(', ')}.`);
        if (aim.note) tell(play, words`${who}: “${aim.note}”`);
        use.run({ ...bearer, ...aim, play });
        if (!feature.automated) tell(play, words`For the GM to rule: ${feature.summary}`, null);
      };
    },
  },

  'set-standing': {
    run: (play, who, { offer: id, answer }) =>
      play.change(who, (it) =>
        answer === 'ask' ? delete it.standing[id] : Object.assign(it.standing, { [id]: answer }),
      ),
  },
};
