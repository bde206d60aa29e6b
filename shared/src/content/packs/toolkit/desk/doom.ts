import { sum } from '../../../../engine/dice.ts';
import type { Feature } from '../../../../engine/features/feature.ts';
import { defineFeature, featuresOf } from '../../../../engine/features/hooks.ts';
import { advantage, disadvantage } from '../../../../engine/modifiers.ts';
import { type Sentence, tell, words } from '../../../../engine/narration.ts';
import type { System } from '../../../../engine/packs.ts';
import type { Play } from '../../../../engine/play.ts';
import {
  type Combatant,
  combatant,
  isHero,
  isOfParty,
  required,
  statBlockOf,
  type World,
} from '../../../../engine/world.ts';
import type { Doom, Encounter, Id } from '../../../../model/index.ts';
import { isChaseScene } from '../../../../rules/chase/record.ts';
import { regainUses, usesLeft } from '../../../../rules/creatures/use-counts.ts';
import { needsSystem } from '../../../../rules/desk/options.ts';
import { type GmRules, given, unless } from '../../../../rules/rule.ts';
import { combatantsOf } from '../../../../rules/turns/combat.ts';
import { encounterIn } from '../../../../rules/turns/encounter.ts';

export const RECHARGE_COST = 2;

const doomId = (scene: Id): Id => `${scene}:doom`;

export const doomIn = ({ state }: World, scene: Id): Doom | undefined => state.dooms[doomId(scene)];

const poolIn = (world: World, scene: Id): Doom => required(doomIn(world, scene), 'There is Doom only in a fight.');

const doomAround = ({ world, now }: Combatant): number => doomIn(world, now.scene)?.left ?? 0;

/** 1 up to CR 4, and one more for each four after that, to 6. */
export const doomFor = (cr: number): number => Math.min(6, Math.max(1, Math.ceil(Math.floor(cr) / 4)));

const isFoe = (who: Combatant): boolean => who.now.side === 'foes' && !isOfParty(who);

function spend(play: Play, { now }: Combatant, cost: number, purpose: Sentence): void {
  const pool = poolIn(play, now.scene);
  play.put('dooms', { ...pool, left: pool.left - cost });
  tell(play, words`The GM spends ${cost} Doom: ${purpose}.`);
}

const doom = defineFeature('effect')('Doom', 'Spend 1 Doom for advantage on this attack.', {
  declare: ({ self }) => isFoe(self) && doomAround(self) > 0,
  attack: ({ attack, feature }) => attack.using.includes(feature.id) && advantage(),
  onAttacking({ play, self, attack, feature }) {
    if (attack.using.includes(feature.id) && doomAround(self) > 0)
      spend(play, self, 1, words`${self} attacks with advantage`);
    return undefined;
  },
});

const doomed = defineFeature('effect')('Doomed', 'The GM can spend 1 Doom for disadvantage on its save.', {
  onRolling({ play, self, kind }) {
    const pool = doomIn(play, self.now.scene);
    if (kind !== 'save' || !pool?.left || pool.quiet) return false;
    const options = [
      { id: 'spend', label: 'Spend 1 Doom' },
      { id: 'keep', label: 'Keep it' },
    ];
    const [answer] = play.ask({
      title: doom.name,
      lines: [`${self.name} is about to make a save. Give it disadvantage? You have ${pool.left} Doom.`],
      asked: [{ who: self, offer: 'spend-doom', options, forGm: true }],
    });
    if (!answer?.take || answer.with === 'keep') return false;
    spend(play, self, 1, words`${self} saves with disadvantage`);
    return disadvantage();
  },
});

function gain(play: Play, encounter: Encounter): void {
  const { scene } = encounter;
  const foes = combatantsOf(play, encounter).filter(isFoe);
  if (foes.length === 0) return;
  const cr = sum(foes.map((who) => statBlockOf(who)?.cr ?? 0));
  play.put('dooms', { id: doomId(scene), scene, left: doomFor(cr) });
  tell(play, words`The foes come to CR ${Math.floor(cr)}: the GM gains ${doomFor(cr)} Doom.`, null);
}

export const doomSystem: System = {
  id: 'doom',
  name: 'Doom',
  summary: 'Each fight gives the GM points, to help an NPC’s attack, hamper a hero’s save or recharge an ability.',
  effects: [doom, doomed],
  gives: (who) => (isHero(who) ? doomed : statBlockOf(who) && doom),
  afterCommand(play) {
    for (const { id, scene } of Object.values(play.state.dooms))
      if (!encounterIn(play, scene)) play.remove('dooms', id);
    for (const encounter of Object.values(play.state.encounters))
      if (!doomIn(play, encounter.scene) && !isChaseScene(play, encounter.scene)) gain(play, encounter);
  },
  onTurnedOff(play) {
    for (const id of Object.keys(play.state.dooms)) play.remove('dooms', id);
  },
};

/** A foe's abilities that are waiting to recharge. */
export const spentAbilities = (who: Combatant): Feature[] =>
  featuresOf(who).flatMap(({ feature }) =>
    isFoe(who) && feature.uses && 'recharge' in feature.uses && usesLeft(who, feature) === 0 ? feature : [],
  );

const spentAbility = (who: Combatant, id: Id): Feature =>
  required(
    spentAbilities(who).find((feature) => feature.id === id),
    `${who.name} has no such ability to recharge.`,
  );

export const doomRules: GmRules<'set-doom' | 'recharge-with-doom'> = {
  'set-doom': {
    check: (world, { scene }) => needsSystem(world, doomSystem.id) ?? void poolIn(world, scene),
    run(play, { scene, left, quiet }) {
      const pool = { ...poolIn(play, scene), ...given({ left, quiet }) };
      play.put('dooms', pool);
      tell(play, words`The GM has ${pool.left} Doom, and is ${pool.quiet ? 'not ' : ''}asked about saves.`, null);
    },
  },

  'recharge-with-doom': {
    check(world, { target, feature }) {
      const who = combatant(world, target);
      return (
        needsSystem(world, doomSystem.id) ??
        unless(
          doomAround(who) >= RECHARGE_COST,
          `That takes ${RECHARGE_COST} Doom, and you have ${doomAround(who)}.`,
        ) ??
        void spentAbility(who, feature)
      );
    },
    run(play, { target, feature }) {
      const who = combatant(play, target);
      const ability = spentAbility(who, feature);
      regainUses(play, who, ability, 1);
      spend(play, who, RECHARGE_COST, words`${who} recharges an ability`);
      tell(play, words`${ability.name} is ready.`, null);
    },
  },
};
