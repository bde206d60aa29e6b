import {
  applyChanges,
  applyViewChanges,
  audiencesOf,
  combatant,
  content,
  GM_SEAT,
  inScene,
  isKnown,
  newCampaign,
  refusalOf,
  seatPlayer,
  sightIn,
  viewChangesBetween,
  viewFor,
  worldOf,
} from '../../src/game.ts';
import { FIRST_SCENE } from '../../src/table/campaigns.ts';
import { anyAnswer, legalAction, pickFrom } from '../bot/choices.ts';
import { seeded, Table } from '../table.ts';
import { wall } from './house.ts';

export const scene = FIRST_SCENE;
export const PLAYER = 'ann';
export const HEROES = ['mara-voss', 'tobias-kerr'];
export const FOES = ['open.npc.1', 'open.npc.2'];
export const INMATES = ['sealed-0.npc.1', 'sealed-1.npc.1'];

/** The heroes have the west of the map. The wing east of this line is sealed by a wall that nothing breaks. */
const SEAL = 18;
const [COLUMNS, ROWS] = [28, 14];

const VAULT = { av: 10, material: 'metal' };

/** The seal is off the grid in the south, where it bends. Either stretch may hide a door. */
function sealOf(random) {
  const along = (from, to, share) => from.map((start, axis) => start + (to[axis] - start) * share);
  const stretches = [
    [
      [SEAL, 0],
      [SEAL, 7],
    ],
    [
      [SEAL, 7],
      [SEAL + 0.37, ROWS],
    ],
  ].map(([from, to]) => {
    if (random() < 0.4) return { walls: [wall(from, to, VAULT)], doors: [] };
    const share = 0.1 + random() * 0.6;
    const [near, far] = [along(from, to, share), along(from, to, share + 0.15)];
    const door = { from: near, to: far, av: 10, open: false, secret: true };
    return { walls: [wall(near, from, VAULT), wall(far, to, VAULT)], doors: [door] };
  });
  return { walls: stretches.flatMap(({ walls }) => walls), doors: stretches.flatMap(({ doors }) => doors) };
}

function mapOf(visibility, random) {
  const square = () => [SEAL + 2 + Math.floor(random() * 7), Math.floor(random() * ROWS)];
  const some = (make) => Array.from({ length: Math.floor(random() * 4) }, () => make(square()));
  const seal = sealOf(random);
  return {
    scene: { name: 'Depot', columns: COLUMNS, rows: ROWS, visibility },
    layout: {
      walls: [
        ...some(([x, y]) => wall([x, y], [x + 1, y], { av: 1 })),
        ...seal.walls,
        // It runs on behind the seal, for as far as it likes.
        wall([13, 7], [SEAL + 1 + Math.floor(random() * 5), 7], VAULT),
        ...[wall([8, 0], [8, 3]), wall([8, 4], [8, 9], { av: 1 }), wall([8, 11], [8, ROWS])],
        ...[wall([0, 7], [3, 7]), wall([4, 7], [8, 7], { transparent: true, av: 0 })],
        wall([11, 9], [11, 12], { cover: 'half' }),
      ],
      props: [
        { kind: 'pillar', at: [12.2, 4.2], size: [0.6, 0.6] },
        ...some((at) => ({ kind: 'crate', at, size: [1, 1] })),
      ],
      floors: [
        { kind: 'concrete', at: [0, 0], size: [SEAL + 2 + Math.floor(random() * 5), ROWS] },
        ...some((at) => ({ kind: 'water', at, size: [1, 1] })),
      ],
      lights: [{ at: [12.5, 9.5], range: 7 }, ...some((at) => ({ at, range: 8 }))],
      difficult: some((at) => at),
      drawings: some((at) => ({ is: 'text', at, text: 'The loot', colour: '#ffffff' })),
      revision: Math.floor(random() * 9),
    },
    doors: [
      ...seal.doors,
      ...some(([x, y]) => ({ from: [x, y], to: [x, y + 1], av: 1, open: random() < 0.5 })),
      { from: [8, 3], to: [8, 4], av: 1, open: false },
      { from: [3, 7], to: [4, 7], av: 1, open: false, locked: true },
    ],
  };
}

/** One of two games that a player should be unable to tell apart. `random` decides all that they may not know. */
export class Twin extends Table {
  /** All that the player's browser is sent, and the view that it builds from it. */
  messages = [];

  constructor({ visibility, options }, random, view = viewFor) {
    super(newCampaign('Twins', mapOf(visibility, random)));
    Object.assign(this, { random, pick: pickFrom(random), viewOf: view });
    this.as('options', { do: 'edit-campaign', options });
    for (const hero of HEROES) this.as(hero, { do: 'add-hero', scene, hero, near: [9, 9] });
    for (const item of ['flashlight', 'smoke-grenade', 'boomerang'])
      this.as(item, { do: 'give', target: HEROES[0], item });
    this.as('open', { do: 'add-npc', scene, npc: 'gangster', near: [13, 10], count: 2 });
    for (const id of FOES) this.toughen(id);
    for (const n of INMATES.keys()) {
      const npc = this.pick(['goon', 'enforcer', 'bank-robber', 'dog', 'soldier']);
      this.as(`sealed-${n}`, { do: 'add-npc', scene, npc, near: [SEAL + 5, 3 + n], side: n ? 'heroes' : 'foes' });
    }
    for (const seat of [PLAYER, 'bo']) this.apply(seatPlayer(this.state, seat, seat));
    for (const hero of HEROES) this.as(`pick-${hero}`, { do: 'pick-hero', hero }, PLAYER);
    this.held = view(this.state, PLAYER);
    this.messages = [{ snapshot: this.held }];
  }

  /** Figures of its own, and so many hit points that no fight takes it out of its band. */
  toughen(id) {
    const { icon: _, ...block } = content.npcs.get('gangster');
    const hp = 8000 + Math.floor(this.random() * 1000);
    const custom = {
      ...block,
      hp,
      roles: [this.pick(['tank', 'killer'])],
      skills: { ...block.skills, insight: hp % 9 },
    };
    const creature = this.state.creatures[id];
    const pocket = { id: 'pocket', item: this.pick(['handcuffs', 'laptop-computer']), hands: 0 };
    this.state = applyChanges(this.state, [
      { kind: 'sheets', id, record: { ...this.state.sheets[id], custom } },
      { kind: 'creatures', id, record: { ...creature, hp: hp - (hp % 500), gear: [...creature.gear, pocket] } },
    ]);
  }

  /** A command's dice all come from its id, so that no roll which only one twin makes can shift the others. */
  as(id, command, seat = GM_SEAT) {
    const share = seeded([...id].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7))();
    this.dice = (sides) => 1 + Math.floor(share * sides);
    const [before, told] = [this.state, this.events.length];
    const outcome = this.send(command, seat, id);
    if (!this.held) return outcome;
    const audiences = audiencesOf(this.state.seats[PLAYER]);
    const isHeard = ({ to }) => to.some((audience) => audiences.includes(audience));
    const changes = JSON.parse(
      JSON.stringify(viewChangesBetween(this.viewOf(before, PLAYER), this.viewOf(this.state, PLAYER))),
    );
    this.held = applyViewChanges(this.held, changes);
    const update = {
      // The one tell that is accepted: the GM is awaited during the turn of a creature that the party does not know of.
      changes: changes.filter(({ kind }) => kind !== 'prompts' || !this.isInmatesTurn),
      log: this.events.slice(told).flatMap(({ action, card, ...event }) => (isHeard(event) ? [{ action, card }] : [])),
      undone: (outcome.undone ?? []).filter((action) =>
        this.events.some((one) => one.action === action && isHeard(one)),
      ),
    };
    if (Object.values(update).some((list) => list.length > 0)) this.messages.push(update);
    if (seat === PLAYER) this.messages.push({ to: command, reply: outcome.is, reason: outcome.reason });
    return outcome;
  }

  secretly(command) {
    return this.as(`secret-${this.random()}`, command);
  }

  /** Something that the GM does, or says to somebody else, behind the screen. */
  behindTheScreen() {
    const other = () => this.pick(Object.keys(this.state.scenes).filter((id) => id !== scene)) ?? 'none';
    const unseen = inScene(this.state.doors, scene).filter(({ from: [x, y] }) =>
      [-1, 0, 1].every((dy) => [-1, 0, 1].every((dx) => !this.sees([Math.floor(x) + dx, Math.floor(y) + dy]))),
    );
    // By night a door that cannot be seen can still let light, or a lit room, show through.
    const isDay = this.state.scenes[scene].visibility === 'good';
    const door = this.pick(unseen.filter(({ secret }) => isDay && !secret));
    const foe = this.state.creatures[this.pick(FOES)];
    const commands = this.pick([
      () => [{ do: 'pin-note', scene, at: [10, 10], text: 'The key is under the mat' }],
      () => [{ do: 'write-handout', title: 'A letter', text: 'Burn this' }],
      () => [{ do: 'say', text: this.pick(['/gmroll 2d6', '/w bo Psst']) }],
      () => [{ do: 'new-scene', name: 'The vault' }],
      () => [{ do: 'show-scene', scene: this.pick([scene, other()]) }],
      () => [{ do: 'reorder-scene', scene, place: this.pick([0, 1, 2]) }],
      () => [
        { do: 'add-npc', scene: other(), npc: 'goon', near: [3, 3] },
        { do: 'lay-cloud', scene: other(), is: 'smoke', centre: [9, 9], radius: 10 },
      ],
      () => [{ do: 'set-hp', target: foe.id, hp: foe.hp - 3 }],
      () => [{ do: 'ask-roll', scene, creatures: HEROES, trial: { is: 'check', skill: 'perception' }, secret: true }],
      () => [{ do: 'lay-cloud', scene, is: this.pick(['smoke', 'light']), centre: [SEAL + 6, 10], radius: 10 }],
      () => [{ do: 'place-device', scene, item: 'steel-jaw-trap', at: [SEAL + 3, 12], secret: false }],
      () => (door ? [!door.open, door.open].map((open) => ({ do: 'set-door', door: door.id, open })) : []),
    ])();
    for (const command of commands) this.secretly(command);
  }

  sees(square) {
    return sightIn(this.world, scene).has(square);
  }

  /** An inmate does anything at all within the sealed wing, and the GM answers whatever that asks. */
  inmateActs(id, isItsTurn) {
    const creatures = Object.fromEntries(INMATES.map((inmate) => [inmate, this.state.creatures[inmate]]));
    const isBeyondSeal = (square) => !Array.isArray(square) || square[0] > SEAL + 1;
    const command = legalAction(
      combatant(worldOf({ ...this.state, creatures }), id),
      this.random,
      (tried) =>
        ![tried.target, tried.at, ...(tried.path ?? [])].every(isBeyondSeal) ||
        inScene(this.state.doors, scene).some((door) => door.id === tried.door && door.from[0] < SEAL + 1) ||
        refusalOf(this.world, this.state.seats[GM_SEAT], tried),
    );
    this.isInmatesTurn = isItsTurn;
    if (command) this.secretly(command);
    for (let prompt = this.prompt; prompt && isItsTurn; prompt = this.prompt) {
      const question = prompt.questions.find(({ answer }) => !answer);
      const answer = anyAnswer(this.world, prompt, question, this.random);
      const isBold = !(answer.path ?? []).every(isBeyondSeal);
      this.secretly({
        do: 'answer',
        prompt: prompt.id,
        creature: question.creature,
        answer: isBold ? { take: false } : answer,
      });
    }
    this.isInmatesTurn = false;
  }

  /** Somebody who lies in wait just where a command is aimed, or beside where it starts. Gives its id. */
  addLurker(command, keepClear) {
    const from = this.state.creatures[command.by].at;
    const aim = [command.target, command.area?.[0]].find(Array.isArray);
    const at = aim ?? from.map((coordinate) => Math.max(0, coordinate + this.pick([-1, 0, 1])));
    const id = `secret-${this.random()}`;
    if (this.as(id, { do: 'add-npc', scene, npc: 'enforcer', near: at, hidden: true }).is !== 'done') return undefined;
    const lurker = this.state.creatures[`${id}.npc.1`];
    if (keepClear.some((square) => String(square) === String(lurker.at))) {
      this.secretly({ do: 'remove', target: lurker.id });
      return undefined;
    }
    // Out of sight it need not even hide, as long as it stands where it is shot at and in nobody else's way.
    const open = applyChanges(this.state, [{ kind: 'creatures', id: lurker.id, record: { ...lurker, hidden: false } }]);
    const isAlone = Object.values(this.state.creatures).every(
      (other) => other === lurker || other.at.some((coordinate, axis) => Math.abs(coordinate - lurker.at[axis]) > 2),
    );
    const isShotAt = command.do === 'attack' && HEROES.includes(command.by) && String(lurker.at) === String(aim);
    if (isShotAt && isAlone && !isKnown(combatant(worldOf(open), lurker.id))) this.state = open;
    return lurker.id;
  }
}
