import { type Draft, Immer } from 'immer';
import { Play, type Request, type Rolled } from '../engine/play.ts';
import { withRecord } from '../engine/roster.ts';
import { type Combatant, maybeCombatant, recordOf, type World } from '../engine/world.ts';
import {
  type Answer,
  applyChanges,
  BLANK_TAPE,
  type DiceSource,
  type GameCommand,
  type Hazard,
  type Id,
  type Kind,
  type Question,
  type Records,
  type State,
} from '../model/index.ts';
import { runCommand } from '../rules/commands.ts';

/** `taken` are the answers that others have given to the same prompt. */
export type Adviser = (
  who: Combatant,
  question: Pick<Question, 'offer' | 'options' | 'dice'>,
  hazard: Hazard | undefined,
  taken: readonly Answer[],
) => Answer;

/** Nobody watches a rehearsal, and with no fog the rules need not work out what the party sees. */
function unwatched(world: World, id: Id): State {
  const scene = recordOf(world, 'scenes', id);
  if (scene.fog === 'off') return world.state;
  return applyChanges(world.state, [{ kind: 'scenes', id, record: { ...scene, fog: 'off' } }]);
}

/** Freezing guards the table's own records, and would take a tenth of a forecast's time. */
const { produce } = new Immer({ autoFreeze: false });

/** The real rules on a copy of the table. It keeps no tape and no log, and every question is answered on the spot. */
export class Rehearsal extends Play {
  constructor(
    world: World,
    scene: Id,
    private readonly source: DiceSource,
    private readonly adviser: Adviser,
  ) {
    // What one rehearsal makes must not take the ids of another that it is tried out within.
    const action = world instanceof Play ? `${world.action}.trial` : 'rehearsal';
    super(unwatched(world, scene), world.content, action, BLANK_TAPE, source);
    this.scene = scene;
  }

  /** For a command that is known to be legal. */
  perform(command: GameCommand): void {
    this.actor = 'by' in command ? maybeCombatant(this, command.by) : undefined;
    runCommand(this, command);
    this.events.length = 0;
  }

  override playersIn(): string[] {
    return [];
  }

  override put<K extends Kind>(kind: K, record: Records[K]): void {
    this.state = withRecord(this.state, kind, record);
  }

  override update<K extends Kind>(kind: K, id: Id, recipe: (draft: Draft<Records[K]>) => unknown): void {
    const before = recordOf(this, kind, id);
    const after = produce(before, (draft) => void recipe(draft));
    if (after !== before) this.put(kind, after);
  }

  override roll(_who: Combatant | undefined, _purpose: string, sides: number, count = 1): Rolled {
    return { faces: Array.from({ length: count }, () => this.source(sides)), physical: false };
  }

  override ask({ asked, hazard }: Request): Answer[] {
    const answers: Answer[] = [];
    for (const question of asked) {
      const standing = (!question.forGm && question.who.now.standing[question.offer]) || 'ask';
      answers.push(
        standing === 'ask' ? this.adviser(question.who, question, hazard, answers) : { take: standing === 'always' },
      );
    }
    return answers;
  }
}

/** Every d20 shows this face, and other dice fall just over and just under their average by turns. */
export function middlingDice(d20: number): DiceSource {
  let rolled = 0;
  return (sides) => (sides === 20 ? d20 : Math.min(sides, Math.ceil(sides / 2) + (rolled++ % 2)));
}
