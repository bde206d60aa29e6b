import type { Bearer, Feature } from '../../../engine/features/feature.ts';
import type { InterruptHooks } from '../../../engine/features/interrupts.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant } from '../../../engine/world.ts';
import { spaceAt } from '../../../geometry/grid.ts';
import { type Condition, idOf } from '../../../model/index.ts';
import { strike } from '../../../rules/attacks/strike.ts';
import { endOfThisTurn } from '../../../rules/creatures/durations.ts';
import { addEffect, inflict, isImmuneTo, removeEffects } from '../../../rules/creatures/effects.ts';
import { speedOf } from '../../../rules/creatures/stats.ts';
import { spendUse, usesLeft } from '../../../rules/creatures/use-counts.ts';
import { rollDamage, takeDamage } from '../../../rules/harm/damage.ts';
import { forceMove } from '../../../rules/movement/forced.ts';
import { sees } from '../../../rules/sight/sight.ts';
import { areAllies, othersAround, spaceOf } from '../../../rules/space/scene.ts';
import { cannot, hinderedFrom, spend } from '../../../rules/turns/economy.ts';
import { isVehicle } from '../../../rules/vehicles/crew.ts';
import { ANY_DISTANCE, COMPASS, cannotPickInSight, choose, harm, untilShakenOff } from '../../common/steps.ts';
import { type Details, effect } from '../define.ts';
import { weaponsAgainst } from './aiming.ts';
import { followPlan, menu, plan, planLevel, planSave, resistsPlan } from './plans.ts';

const sickness = (name: string, summary: string, also?: Condition, details: Details = {}): Feature =>
  effect(name, summary, {
    obvious: true,
    implies: () => [{ condition: 'sickened' }, also && { condition: also }],
    ...details,
  });

const envenomed = (name: string, dice: string): Feature =>
  sickness(name, `Sickened, and takes ${dice} poison as each of its turns starts.`, undefined, {
    onTurnStart: ({ play, self }) => takeDamage(play, self, { parts: rollDamage(play, self, dice, 'poison', name) }),
  });

const sedated = sickness('Sedated', 'Sickened and Unconscious, until it is hurt.', 'unconscious', {
  onDamaged: ({ play, self, feature }) => removeEffects(play, self, feature.id),
});

const staring = effect('Staring', 'Neither moves nor acts this turn.', {
  obvious: true,
  forbids: ['action', 'bonus', 'move'],
});

function wander(play: Play, who: Combatant): void {
  const [face = 1] = play.roll(who, 'a direction', 8).faces;
  const [dx, dy] = Object.values(COMPASS)[face - 1] ?? [0, 0];
  const space = spaceOf(who);
  forceMove(play, who, { ...spaceAt([space.at[0] - dx, space.at[1] - dy]), span: space.span }, speedOf(who));
}

function lashOut(play: Play, who: Combatant): void {
  const held = (other: Combatant): string | undefined => weaponsAgainst(who, other)[0];
  const targets = hinderedFrom(who, 'action') ? [] : othersAround(who).filter(held);
  const [face = 1] = targets.length > 1 ? play.roll(who, 'a target', targets.length).faces : [];
  const target = targets[face - 1];
  const weapon = target && held(target);
  spend(play, who, 'action');
  if (weapon) strike(play, who, { target: target.id, with: weapon, timing: 'extra' });
}

const tripping = effect('Tripping', 'A d10 says what it does with each turn.', {
  obvious: true,
  onTurnStart({ play, self }) {
    const [face = 1] = play.roll(self, 'the mushrooms', 10).faces;
    const deed = face === 1 ? 'wanders off' : face <= 6 ? 'stares' : face <= 9 ? 'lashes out' : 'holds it together';
    tell(play, words`${self} rolls ${face} on the mushrooms’ d10, and ${deed}.`);
    if (face === 1) wander(play, self);
    if (face >= 7 && face <= 9) lashOut(play, self);
    else addEffect(play, self, { feature: face === 10 ? 'sickened' : staring.id, ends: endOfThisTurn(self) });
  },
});

interface Poison {
  name: string;
  level: number;
  detail: string;
  /** A save halves it. */
  dice?: string;
  /** What a failed save brings, for a minute. */
  brings?: Feature | 'sickened';
}

const POISONS: readonly Poison[] = [
  { name: 'Common Hallucinogens', level: 1, detail: 'Sickened', brings: 'sickened' },
  { name: 'Common Snake Venom', level: 1, detail: '3d6 poison', dice: '3d6' },
  { name: 'Common Spider Venom', level: 3, detail: 'Sickened, and 1d6 a turn', brings: envenomed('Envenomed', '1d6') },
  {
    name: 'Rare Hallucinogens',
    level: 3,
    detail: 'Sickened and Blinded',
    brings: sickness('Seeing Things', 'Sickened and Blinded.', 'blinded'),
  },
  { name: 'Rare Snake Venom', level: 5, detail: '6d6 poison', dice: '6d6' },
  { name: 'Tranquilizer', level: 5, detail: 'Unconscious until hurt', brings: sedated },
  { name: 'Mushrooms', level: 7, detail: 'Acts at random', brings: tripping },
  {
    name: 'Rare Spider Venom',
    level: 7,
    detail: 'Sickened, and 3d6 a turn',
    brings: envenomed('Badly Envenomed', '3d6'),
  },
  {
    name: 'Neurotoxin',
    level: 9,
    detail: '6d6 poison, Sickened, and 6d6 a turn',
    dice: '6d6',
    brings: envenomed('Convulsing', '6d6'),
  },
];

const poisonsOf = (bearer: Bearer): Poison[] => POISONS.filter(({ level }) => level <= planLevel(bearer));

function poison(play: Play, bearer: Bearer, target: Combatant, { name, dice, brings }: Poison): void {
  const save = { ...planSave(bearer.self, 'con'), poison: true };
  const takesHold = dice
    ? harm(play, bearer, target, { dice, type: 'poison' }, { save })
    : !resistsPlan(play, bearer, target, 'con', { poison: true, against: 'sickened' });
  if (!brings || !takesHold) return;
  // What cannot be Sickened is told so, and is spared all that comes with it.
  const feature = brings === 'sickened' || isImmuneTo(target, 'sickened') ? 'sickened' : brings.id;
  const { saveEnds, ...lasting } = untilShakenOff(feature, target, save);
  inflict(play, target, { ...lasting, ...(brings !== sedated && { saveEnds }), source: bearer.self.id, cause: name });
}

const onACut: InterruptHooks = {
  onAttackEnd({ play, self, feature, subject, hit, attack: { weapon } }) {
    const bearer = { self, feature };
    const isCut = weapon.damageType === 'piercing' || weapon.damageType === 'slashing';
    const isOurs = subject === self || (areAllies(self, subject) && sees(self, subject));
    const victim = hit?.target;
    if (!victim || !isCut || !isOurs || victim.now.status === 'dead' || isVehicle(victim) || !play.knows(victim))
      return undefined;
    if (usesLeft(self, feature) === 0 || cannot(self, 'reaction')) return undefined;
    const options = poisonsOf(bearer).map((one) => ({
      ...one,
      id: idOf(one.name),
      label: `${one.name}: ${one.detail}`,
    }));
    const chosen = choose(play, bearer, `Was the ${weapon.name} that hit ${victim.name} poisoned?`, options);
    if (!chosen) return undefined;
    spend(play, self, 'reaction');
    spendUse(play, self, feature);
    tell(play, words`${self} uses ${feature.name} on ${victim}.`);
    poison(play, bearer, victim, chosen);
    followPlan(play, bearer);
    return 'done';
  },
};

export const iHadItPoisoned = plan(
  'I Had It Poisoned',
  'A reaction, when you or an ally cut or stab someone, or someone in the room eats, drinks or is treated: they save with Constitution against a poison of your choice. Each odd level brings worse ones.',
  {
    optional: true,
    brings: [staring, ...POISONS.flatMap(({ brings }) => (brings && brings !== 'sickened' ? brings : []))],
    ...onACut,
    watches: onACut,
    enact: (bearer) => ({
      cost: 'reaction',
      target: { is: 'creature', range: ANY_DISTANCE },
      menus: [
        menu(
          'Poison',
          poisonsOf(bearer).map(({ name, detail }) => [name, detail]),
        ),
      ],
      asks: 'What did they eat, drink or take?',
      check: cannotPickInSight,
      run({ play, target, choices }) {
        const chosen = POISONS.find(({ name }) => choices.includes(idOf(name)));
        if (target && chosen) poison(play, bearer, target, chosen);
      },
    }),
  },
);
