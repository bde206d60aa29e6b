import {
  ABILITIES,
  CONDITION_LEVELS,
  CONDITIONS,
  type Combatant,
  type Complication,
  type Condition,
  capitalized,
  chaseIn,
  describeFully,
  describeItem,
  describePeril,
  type Feature,
  type GameCommand,
  type Id,
  levelOf,
  type Peril,
  perilsIn,
  type StatBlock,
  signed,
  titleOf,
  trialName,
  vehicleCatalogue,
  type World,
} from '@setpiece/shared';
import type { Situation } from '../battle/tools/tool.ts';
import type { Action } from '../hud/actions/action.ts';
import { itemsIn, npcsIn, ratingOf } from '../library/catalogue.ts';
import { describeVehicle } from '../vehicles/status.ts';
import { type Fact, type Finding, facts, placing, sending } from './finding.ts';

const isGm = ({ seat }: Situation): boolean => seat.role === 'gm';

/** What the GM does to whoever has the action bar. A player only reads. */
function onSelected(
  situation: Situation,
  verb: string,
  deed: (who: Combatant) => [label: string, command: GameCommand],
): Action | undefined {
  if (!isGm(situation)) return undefined;
  if (!situation.actor) return { label: verb, refusal: 'Select a token first.', perform: () => undefined };
  return sending(situation, ...deed(situation.actor));
}

const featureFacts = ({ content }: World, ids: readonly Id[] = []): Fact[] =>
  ids.flatMap((id) => content.features.get(id) ?? []).map(({ name, summary }) => ({ label: name, text: summary }));

function blockFacts(world: World, block: StatBlock): Fact[] {
  const { size, type, roles, defense, hp, speed, armor, modifiers, skills, passivePerception } = block;
  const most = Math.max(1, ...(block.multiattack ?? []).map(({ length }) => length));
  const attacks = new Map(block.attacks.map((attack) => [attack.name, describeFully(attack)]));
  return [
    ...facts(
      [undefined, [`${capitalized(size)} ${type}`, ...roles].join(' · ')],
      [undefined, `Defense ${defense} · ${hp} hp · ${speed} ft · passive Perception ${passivePerception}`],
      [undefined, ABILITIES.map((ability) => `${capitalized(ability)} ${signed(modifiers[ability])}`).join(' · ')],
      ['Armor', armor && `${armor.name}, AV ${armor.av}, save ${signed(armor.save)}`],
      [
        'Skills',
        Object.entries(skills)
          .map(([skill, bonus]) => `${titleOf(skill)} ${signed(bonus)}`)
          .join(', '),
      ],
      ['Multiattack', most > 1 && `Up to ${most} attacks`],
      ...attacks,
    ),
    ...featureFacts(world, block.traits),
  ];
}

const npcs = (situation: Situation): Finding[] =>
  npcsIn(situation.world).map(({ id: npc, block, copy }) => ({
    name: block.name,
    kind: 'NPC',
    also: [block.type, ...block.roles].join(' '),
    detail: `CR ${ratingOf(block.cr)}`,
    isOwn: !!copy,
    facts: () => blockFacts(situation.world, block),
    action: (count) =>
      placing(situation, count > 1 ? `${count} × ${block.name}` : block.name, (near) => ({
        do: 'add-npc',
        scene: situation.scene.id,
        npc,
        near,
        count,
      })),
  }));

const items = (situation: Situation): Finding[] =>
  itemsIn(situation.world).map(({ id, item, copy }) => ({
    name: item.name,
    kind: capitalized(item.is),
    also: 'item',
    isOwn: !!copy,
    facts: () => [
      ...facts([undefined, describeFully(item)], ['Price level', item.priceLevel?.toString()]),
      ...featureFacts(situation.world, [...item.properties, ...(item.riders ?? [])]),
    ],
    action: () =>
      onSelected(situation, 'Give it', (who) => [`Give it to ${who.name}`, { do: 'give', target: who.id, item: id }]),
  }));

const vehicles = (situation: Situation): Finding[] =>
  vehicleCatalogue(situation.world).map((block) => ({
    name: block.name,
    kind: 'Vehicle',
    also: [block.domain, block.category, block.shape].join(' '),
    isOwn: block.id in situation.world.state.copies,
    facts: () =>
      facts(
        [undefined, describeVehicle(block)],
        ['Top speed', block.topSpeed],
        ['Properties', block.properties.map(titleOf).join(', ')],
        ...new Map(block.weapons.map((weapon) => [weapon.name, describeItem(weapon)])),
      ),
    action: () =>
      isGm(situation)
        ? placing(situation, block.name, (near) => ({
            do: 'add-vehicle',
            scene: situation.scene.id,
            vehicle: block.id,
            near,
          }))
        : undefined,
  }));

function loose(situation: Situation, { id: peril, name, kind, trigger }: Peril): Action | undefined {
  const { id: scene, mapless } = situation.scene;
  if (mapless || (kind !== 'trap' && kind !== 'hazard') || (kind === 'hazard' && !trigger.by))
    return onSelected(situation, 'Expose', (who) => [
      `Expose ${who.name}`,
      { do: 'expose', scene, targets: [who.id], peril },
    ]);
  return placing(situation, name, (at) => ({ do: 'place-peril', scene, peril, at }));
}

const perils = (situation: Situation): Finding[] =>
  perilsIn(situation.world).map((peril) => ({
    name: peril.name,
    kind: capitalized(peril.kind),
    also: 'peril',
    isOwn: peril.id in situation.world.state.copies,
    facts: () =>
      facts(...new Map(Object.entries(describePeril(peril)).map(([part, text]) => [capitalized(part), text]))),
    action: () => loose(situation, peril),
  }));

function announcing(situation: Situation, pick: Complication): Action {
  const { world, scene } = situation;
  const action = sending(situation, 'Open the round with it', { do: 'complication', scene: scene.id, pick });
  return chaseIn(world, scene.id) ? action : { ...action, refusal: 'Start a chase first.' };
}

function complications(situation: Situation): Finding[] {
  const { state, content } = situation.world;
  const own = Object.values(state.copies).filter((copy) => copy.is === 'complication');
  return [...own, ...content.complications.values()].map((entry) => {
    const { name, text, kind, trials, dc, options } = entry.complication;
    return {
      name,
      kind: 'Complication',
      detail: 'setting' in entry ? titleOf(entry.setting) : undefined,
      isOwn: 'is' in entry,
      facts: () =>
        facts(
          [undefined, text],
          [capitalized(kind), `${trials.map(trialName).join(' or ')}, against ${dc ? `DC ${dc}` : 'the chase DC'}`],
          ['Ways to gain ground', options.map((option) => option.name).join('; ')],
        ),
      action: () => announcing(situation, entry.complication),
    };
  });
}

/** One with levels gains one, and any other goes on or off. */
function setting(who: Combatant, condition: Condition): [string, GameCommand] {
  const [now, highest = 1] = [levelOf(who, condition), CONDITION_LEVELS[condition]];
  const level = now < highest ? now + 1 : 0;
  const label = level === 0 ? 'Take it off' : highest > 1 ? `Set level ${level} on` : 'Set it on';
  return [`${label} ${who.name}`, { do: 'set-condition', target: who.id, condition, level }];
}

const FOR_EVERYONE: readonly Feature['kind'][] = ['condition', 'property', 'talent', 'plan', 'trick', 'feat', 'origin'];

function features(situation: Situation, actions: readonly Action[]): Finding[] {
  const { content } = situation.world;
  return [...content.features.values()]
    .filter(({ kind }) => FOR_EVERYONE.includes(kind) || (kind === 'trait' && isGm(situation)))
    .map(({ id, name, kind, summary, automated }) => {
      const condition = CONDITIONS.find((one) => one === id);
      return {
        name,
        kind: capitalized(kind),
        facts: () =>
          facts(
            [undefined, summary],
            ['Requires', content.feats.get(id)?.requires?.text],
            [undefined, !automated && 'Some of it is left to the GM.'],
          ),
        action: () =>
          condition
            ? onSelected(situation, 'Set it', (who) => setting(who, condition))
            : actions.find(({ label }) => label === name),
      };
    });
}

/** The catalogue, with the packs that are on. `actions` are those of whoever has the action bar. */
export const thingsFor = (situation: Situation, actions: readonly Action[]): Finding[] => [
  ...(isGm(situation) ? [...npcs(situation), ...perils(situation)] : []),
  ...items(situation),
  ...vehicles(situation),
  ...features(situation, actions),
  ...(isGm(situation) ? complications(situation) : []),
];
