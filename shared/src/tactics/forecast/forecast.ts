import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { type Combatant, isOfParty, type World } from '../../engine/world.ts';
import {
  applyChanges,
  type Creature,
  type DiceSource,
  type GameCommand,
  type Id,
  type Square,
} from '../../model/index.ts';
import { chaseId, chaseIn, creaturesAmong, isUnderWay } from '../../rules/chase/record.ts';
import { type Refusal, unless } from '../../rules/rule.ts';
import { livingIn } from '../../rules/space/scene.ts';
import { combatantsOf } from '../../rules/turns/combat.ts';
import { encounterIn } from '../../rules/turns/encounter.ts';
import { promptIn } from '../../table/legality.ts';
import { adviserOn } from '../answers.ts';
import { Rehearsal } from '../rehearsal.ts';
import { Survey } from '../survey.ts';
import { Tactician } from '../tactician.ts';
import { turnOf } from '../turn.ts';
import { type Bout, partySideIn, playOut } from './bout.ts';

export const FORECAST_BOUTS = 200;

/** What is to be played. */
export interface Setup {
  scene: Id;
  /** Before a fight has started: those of the scene who stay out of it, and the side that is surprised. */
  without?: Id[];
  surprised?: Creature['side'];
}

export interface CastMember extends Pick<Creature, 'id' | 'name' | 'side'> {
  isOfParty: boolean;
}

/** Who takes part: the runners of a chase, those in the fight, or else everyone in the scene. */
export function castOf(world: World, { scene, without = [] }: Setup): Combatant[] {
  const [chase, encounter] = [chaseIn(world, scene), encounterIn(world, scene)];
  const all = isUnderWay(chase)
    ? creaturesAmong(world, chase.runners)
    : encounter
      ? combatantsOf(world, encounter)
      : livingIn(world, scene).filter(({ id }) => !without.includes(id));
  return all.filter(({ now }) => now.status !== 'dead').sort((a, b) => a.now.rank - b.now.rank);
}

/** A copy of the table on which the party has come into the scene. Nobody's view changes. */
export function withParty(world: World, scene: Id, near: Square): World {
  const { state, content } = world;
  // The GM's view has no layout for another scene, so a fight that the party leaves there could not go on.
  const elsewhere = (['encounters', 'chases', 'areas', 'prompts'] as const).flatMap((kind) =>
    Object.values(state[kind]).flatMap((record) =>
      record.scene === scene ? [] : [{ kind, id: record.id, record: null }],
    ),
  );
  const copy = { state: applyChanges(state, elsewhere), content };
  const play = new Rehearsal(copy, scene, diceFrom(0), adviserOn(new Survey(world, scene)));
  play.perform({ do: 'bring-party', scene, near });
  return { state: play.state, content };
}

export function cannotForecast(world: World, setup: Setup): Refusal {
  const [chase, prompt] = [chaseIn(world, setup.scene), promptIn(world, setup.scene)];
  const stands = (side: Creature['side']): boolean =>
    castOf(world, setup).some(({ now }) => now.side === side && now.status === 'up');
  if (prompt) return `The table is waiting: ${prompt.title}. Answer that first.`;
  if (isUnderWay(chase)) return unless(chase.phase !== 'ended', 'The chase is over.');
  return (
    unless(chase?.phase !== 'fleeing', 'The chase starts when this round of combat ends. Forecast it then.') ??
    unless(stands('heroes'), 'No hero stands in this scene. Add one, or bring the party here.') ??
    unless(stands('foes'), 'No opponent stands in this scene. Add some NPCs first.')
  );
}

/** The same dice for the same seed, wherever it runs. */
export function diceFrom(seed: number): DiceSource {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (sides) => uniformInt(generator, 1, sides);
}

function openingOf(world: World, setup: Setup): GameCommand | undefined {
  const { scene } = setup;
  const encounter = encounterIn(world, scene);
  if (encounter) return encounter.phase === 'initiative' ? { do: 'begin-combat', scene } : undefined;
  const cast = castOf(world, setup);
  const surprised = cast.filter(({ now }) => now.side === setup.surprised).map(({ id }) => id);
  return { do: 'start-combat', scene, creatures: cast.map(({ id }) => id), surprised };
}

/** Plays one scene again and again under the real rules, on a copy, with every creature taking its suggested turns. */
export class Forecast {
  readonly cast: CastMember[];
  /** In a chase, the name of the party's side. */
  readonly side?: string;
  private readonly start: World;
  private readonly tactician: Tactician;
  private readonly dice: DiceSource;

  constructor(
    world: World,
    private readonly setup: Setup,
    seed: number,
  ) {
    const { scene } = setup;
    const [cast, chase] = [castOf(world, setup), chaseIn(world, scene)];
    this.cast = cast.map((who) => ({ id: who.id, name: who.name, side: who.now.side, isOfParty: isOfParty(who) }));
    if (isUnderWay(chase)) this.side = chase.sides.find(({ id }) => id === partySideIn(cast, chase))?.name;
    // The fight after a chase is forecast as a fight, without the prey's tries to run again.
    const fled = isUnderWay(chase) ? [] : [{ kind: 'chases' as const, id: chaseId(scene), record: null }];
    this.dice = diceFrom(seed);
    this.start = { state: applyChanges(world.state, fled), content: world.content };
    this.tactician = new Tactician(world, scene, true);
  }

  playOne(): Bout {
    const { start, setup, tactician, cast } = this;
    const play = new Rehearsal(start, setup.scene, this.dice, adviserOn(tactician.survey));
    const opening = openingOf(start, setup);
    if (opening) play.perform(opening);
    return playOut(
      play,
      setup.scene,
      cast.map(({ id }) => id),
      (who) => turnOf(tactician, who),
    );
  }
}
