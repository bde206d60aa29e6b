import { npcs } from '../../src/content/npcs/index.ts';
import { Play } from '../../src/engine/play.ts';
import {
  ABILITIES,
  applyChanges,
  BLANK_TAPE,
  CAMPAIGN,
  campaignOf,
  combatant,
  companionId,
  defenseTerms,
  EQUIPMENT_CATEGORIES,
  hitPointTerms,
  idOf,
  maxHpOf,
  newCampaign,
  PACKS,
  talentsBy,
  totalOf,
  weaponsOf,
  worldOf,
} from '../../src/game.ts';
import { fitCompanion } from '../../src/rules/companions/roster.ts';
import { settle } from '../../src/rules/creatures/effects.ts';
import { heroGear, newCreature, npcGear } from '../../src/rules/gm/roster.ts';
import { given } from '../../src/rules/rule.ts';
import { DEFAULT_RANGE } from '../../src/rules/space/mapless.ts';
import { encounterId } from '../../src/rules/turns/encounter.ts';
import { FIRST_SCENE } from '../../src/table/campaigns.ts';
import { CHASE_FEET, chaseRecords } from './chases.ts';
import { content } from './content.ts';
import { effectOf } from './effects.ts';
import { castMember } from './format.ts';
import { enterVehicle, seatCrews } from './vehicles.ts';

const EVERY_FEATURE = [...content.features.values()];

export const SCENE = FIRST_SCENE;

const put = (kind, record) => ({ kind, id: record.id, record });

function classNamed(id) {
  if (!content.classes.has(id)) throw new Error(`unknown class ${id}`);
  return content.classes.get(id);
}

function classFigures(id, level, scores) {
  const heroClass = classNamed(id);
  return {
    class: id,
    maxHp: totalOf(hitPointTerms(heroClass, level, scores)),
    defense: totalOf(defenseTerms(heroClass, level, scores)),
    hitDie: heroClass.archetype.hitDie,
    saves: heroClass.saves,
    equipment: heroClass.equipment,
  };
}

/** A trick can share its name with a talent, so plans and tricks are looked for among their own kind. */
function featuresListed({ class: id, plans = [], tricks = [], features = [] }, level) {
  const named = (kind) => (name) => {
    const found = kind
      ? EVERY_FEATURE.find((one) => one.kind === kind && idOf(one.name) === name)
      : EVERY_FEATURE.find((one) => one.id === name);
    if (!found) throw new Error(`unknown ${kind ?? 'feature'} ${name}`);
    return found;
  };
  const talents = id ? talentsBy(classNamed(id), level) : [];
  return [...talents, ...plans.map(named('plan')), ...tricks.map(named('trick')), ...features.map(named())].map(
    (one) => one.id,
  );
}

function heroSheet(id, hero) {
  const { level = 1, maxHp = 20, defense = 12, speed = 30, saves = [], skills = [], expertise = [], armor } = hero;
  if (armor && !content.items.has(armor)) throw new Error(`unknown armor ${armor}`);
  const scores = Object.fromEntries(ABILITIES.map((ability) => [ability, hero[ability] ?? 10]));
  const equipment = hero.untrained ? [] : [...EQUIPMENT_CATEGORIES];
  return {
    id,
    is: 'hero',
    concept: 'Hero',
    level,
    scores,
    maxHp,
    defense,
    speed,
    hitDie: 8,
    saves,
    skills,
    expertise,
    equipment,
    armor,
    ...(hero.wealth !== undefined && { wealth: hero.wealth }),
    ...(hero.class && classFigures(hero.class, level, scores)),
    features: featuresListed(hero, level),
  };
}

/** A variant goes by its own name, with or without its base's before it. */
function npcNamed(name) {
  if (content.npcs.has(name)) return content.npcs.get(name);
  const fitting = npcs.filter((npc) => {
    const own = idOf(npc.name.split(': ').at(-1));
    return npc.base && [own, `${npc.base}-${own}`].includes(name);
  });
  if (fitting.length === 0) throw new Error(`unknown NPC ${name}`);
  if (fitting.length > 1) throw new Error(`${name} could be any of ${fitting.map(({ id }) => id).join(', ')}`);
  return content.npcs.get(fitting[0].id);
}

/** With all that follows from the conditions and hit points that the cast starts with. */
function settled(state) {
  const play = new Play(state, content, 'stage', BLANK_TAPE, (sides) => {
    throw new Error(`a d${sides} is rolled before the first step`);
  });
  for (const id of Object.keys(state.creatures)) settle(play, combatant(play, id));
  for (const id of Object.keys(state.creatures)) fitCompanion(play, combatant(play, id));
  return play.state;
}

function enter(state, id, member, rank) {
  const block = member.npc && npcNamed(member.npc);
  const creature = newCreature({
    id,
    rank,
    name: id,
    side: member.side ?? (block ? 'foes' : 'heroes'),
    scene: SCENE,
    at: member.at ?? [0, 0],
    hp: 1,
    tempHp: member.tempHp ?? 0,
    effects: (member.conditions ?? []).map(effectOf),
    gear: block
      ? npcGear({ content }, block)
      : heroGear({ content }, { holding: member.holding ?? [], carrying: member.carrying ?? [] }),
  });
  const sheet = block ? { id, is: 'npc', npc: block.id } : heroSheet(id, member);
  const draft = applyChanges(state, [put('creatures', creature), put('sheets', sheet)]);
  const who = combatant(worldOf(draft), id);
  const gun = firstFirearm(who)?.gear;
  const gear = creature.gear.map((one) =>
    one === gun && member.rounds !== undefined ? { ...one, rounds: member.rounds } : one,
  );
  const hp = member.hp ?? maxHpOf(who);
  return applyChanges(draft, [
    put('creatures', { ...creature, gear, hp, status: hp > 0 ? 'up' : block ? 'dead' : 'dying' }),
  ]);
}

export function firstFirearm(who) {
  const loaded = weaponsOf(who).filter(({ item }) => item.rounds);
  return loaded.find(({ item }) => item.damageType === 'ballistic') ?? loaded[0];
}

/** The state in which a case's first step is taken. */
export function stage({ options, systems, map = {}, cast, order, chase }) {
  const { size: [columns, rows] = [40, 40], walls = [], difficult = [], visibility = 'good', water = [] } = map;
  const floors = water.map((at) => ({ kind: 'water', at, size: [1, 1] }));
  const mapless = chase ? { feet: CHASE_FEET } : map.mapless ? { feet: DEFAULT_RANGE } : undefined;
  const plan = {
    scene: { name: 'Case', columns, rows, visibility, fog: 'off', mapless, underwater: map.underwater },
    layout: { walls, difficult, props: [], floors, lights: [] },
    doors: [],
  };
  let state = newCampaign('Case', plan);
  const campaign = campaignOf(state);
  state = applyChanges(state, [
    put('campaigns', {
      ...campaign,
      id: CAMPAIGN,
      packs: [...PACKS],
      ...given({ systems }),
      options: { ...campaign.options, ...options },
    }),
  ]);
  for (const [rank, [id, member]] of Object.entries(cast).entries()) {
    const spot = chase && { at: [(rank % 8) * 5, Math.floor(rank / 8) * 5] };
    state = (member.vehicle ? enterVehicle : enter)(state, id, { ...spot, ...castMember(member) }, rank);
  }
  state = settled(seatCrews(state, cast));
  if (chase && !order) throw new Error('a chase needs an order');
  if (!order) return state;
  const stranger = order.find((id) => !cast[id]);
  if (stranger) throw new Error(`${stranger} is in the order but not in the cast`);
  const slots = order.map((creature, place) => {
    const nth = order.slice(0, place + 1).filter((id) => id === creature).length;
    return { creature, ...(nth > 1 && { nth }), initiative: 30 - place };
  });
  const turn = order[0];
  const companions = order.map(companionId).filter((id) => state.creatures[id]);
  const encounter = {
    id: encounterId(SCENE),
    scene: SCENE,
    phase: 'fighting',
    order: slots,
    ...(companions.length > 0 && { slotless: companions }),
    round: 1,
    turn,
    taken: [{ creature: turn, round: 1 }],
    back: 0,
    waiting: [],
  };
  return applyChanges(state, chase ? chaseRecords(chase, cast, encounter) : [put('encounters', encounter)]);
}
