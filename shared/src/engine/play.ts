import { type Draft, freeze, produce } from 'immer';
import {
  type Answer,
  applyChanges,
  type Change,
  type Creature,
  campaignOf,
  counted,
  type DiceSource,
  type GameEvent,
  GM_SEAT,
  type Id,
  type Kind,
  PLAYERS,
  type Prompt,
  type Question,
  type Records,
  type Ruling,
  type State,
  type Tape,
} from '../model/index.ts';
import { withRecord } from './roster.ts';
import { type Combatant, type Content, isHero, isSecret, recordOf, type World } from './world.ts';

export type Asked = Pick<Question, 'offer' | 'options' | 'dice' | 'forGm'> & {
  who: Combatant;
  /** Whether it takes the offer when it cannot be asked. Without this, it passes. */
  takesUnasked?(): boolean;
};
export type Request = Pick<Prompt, 'title' | 'lines' | 'hazard'> & { asked: Asked[] };

/** The players, as a running command needs them. What they see is worked out by rules that the engine cannot import. */
export interface Onlookers {
  know(who: Combatant): boolean;
  /** Whether stopping to ask this creature would give it away. */
  wouldNoticeWait(who: Combatant): boolean;
  /** The audiences that follow one scene. */
  in(world: World, scene: Id): string[];
}

const WITHOUT_FOG: Onlookers = { know: (who) => !isSecret(who), wouldNoticeWait: isSecret, in: () => [PLAYERS] };

export interface Rolled {
  faces: number[];
  physical: boolean;
}

/** Unwinds a command that needs an answer. The answer goes on the tape, and the command runs again from its start. */
export class Paused extends Error {
  constructor(readonly prompt: Prompt) {
    super('Waiting for an answer');
  }
}

/** Where rulings disagree, the later holds. */
export const combined = (rulings: readonly Ruling[]): Ruling => Object.assign({}, ...rulings);

/** One run of one command: the state so far, its tape, and what it has to tell. */
export class Play implements World {
  readonly events: GameEvent[] = [];
  readonly tape: Tape;
  /** The GM's words on the command's d20s, oldest first. The roll that one is meant for takes it. */
  rulings: readonly Ruling[] = [];
  /** Standing answers are set aside. */
  asksAgain = false;
  /** Players are told nothing, and asked for nothing. */
  isSecret = false;
  /** Where the command happens, unless it bears on the whole table, and whose it is, unless it is the GM's. */
  scene?: Id;
  actor?: Combatant;
  readonly #met = new Map<Id, Combatant>();
  private readonly occurrences = new Map<string, number>();

  constructor(
    public state: State,
    readonly content: Content,
    readonly action: Id,
    tape: Tape,
    private readonly dice: DiceSource,
    private readonly onlookers = WITHOUT_FOG,
  ) {
    this.tape = { dice: { ...tape.dice }, answers: { ...tape.answers } };
  }

  get met(): Map<Id, Combatant> {
    return this.#met;
  }

  private next(key: string): string {
    const count = (this.occurrences.get(key) ?? 0) + 1;
    this.occurrences.set(key, count);
    return `${key}.${count}`;
  }

  /** Whether players may be told of it. */
  knows(who: Combatant): boolean {
    return this.onlookers.know(who);
  }

  playersIn(scene: Id | undefined): string[] {
    return scene ? this.onlookers.in(this, scene) : [PLAYERS];
  }

  /** The table never waits on a creature that the players do not know of, unless the GM insists. */
  private mayAsk(who: Combatant): boolean {
    return this.asksAgain || !this.onlookers.wouldNoticeWait(who);
  }

  /** The same on every run of the command. */
  newId(noun: string): Id {
    return this.next(`${this.action}.${noun}`);
  }

  private rulingsOn(who: Combatant, isAttack: boolean): Ruling[] {
    return this.rulings.filter(({ roll, roller = who.id }) => roller === who.id && (isAttack || roll !== 'attack'));
  }

  /** All that the GM has said of the roll that is about to be made. */
  rulingOn(who: Combatant, isAttack: boolean): Ruling | undefined {
    const meant = this.rulingsOn(who, isAttack);
    return meant.length > 0 ? combined(meant) : undefined;
  }

  /** Uses up the rulings that are meant for this roll. */
  takeRulings(who: Combatant, isAttack: boolean): Ruling[] {
    const meant = this.rulingsOn(who, isAttack);
    this.rulings = this.rulings.filter((ruling) => !meant.includes(ruling));
    return meant;
  }

  put<K extends Kind>(kind: K, record: Records[K]): void {
    this.state = withRecord(this.state, kind, freeze(record, true));
  }

  remove(kind: Kind, id: Id): void {
    if (this.state[kind][id]) this.state = applyChanges(this.state, [{ kind, id, record: null } as Change]);
  }

  update<K extends Kind>(kind: K, id: Id, recipe: (draft: Draft<Records[K]>) => unknown): void {
    const before = recordOf(this, kind, id);
    const after = produce(before, (draft) => void recipe(draft));
    if (after !== before) this.put(kind, after);
  }

  change(who: Combatant, recipe: (draft: Draft<Creature>) => unknown): void {
    this.update('creatures', who.id, recipe);
  }

  /** Dice are keyed by who rolls them and why, so that an overruled command keeps those that still apply. */
  roll(who: Combatant | undefined, purpose: string, sides: number, count = 1): Rolled {
    const occasion = this.next(`${who?.id ?? 'gm'}|${purpose}|d${sides}`);
    const keys = Array.from({ length: count }, (_, index) => `${occasion}.${index}`);
    const unrolled = keys.filter((key) => !(key in this.tape.dice));
    // An overrule can add a die to a roll whose other dice were typed in long ago.
    const asking = unrolled.length < count ? `${occasion}+${unrolled.length}` : occasion;
    const typed =
      who && unrolled.length > 0 && this.rollsByHand(who)
        ? this.askFaces(who, purpose, asking, sides, unrolled.length)
        : undefined;
    for (const [index, key] of unrolled.entries()) this.tape.dice[key] = typed?.[index] ?? this.dice(sides);
    return { faces: keys.map((key) => this.tape.dice[key] ?? 0), physical: !!this.tape.answers[occasion]?.faces };
  }

  private rollsByHand(who: Combatant): boolean {
    if (this.isSecret) return false;
    const { physicalDice } = campaignOf(this.state).options;
    return (physicalDice === 'everyone' && this.mayAsk(who)) || (physicalDice === 'heroes' && isHero(who));
  }

  /** Declining leaves the roll to the server. */
  private askFaces(who: Combatant, purpose: string, key: string, sides: number, count: number): number[] | undefined {
    const lines = [`${who.name} rolls ${counted(count, `d${sides}`)} for ${purpose}.`];
    const [answer] = this.answersTo(
      { title: 'Roll the dice', lines, asked: [{ who, offer: 'dice', dice: { count, sides } }] },
      [key],
    );
    return answer?.faces;
  }

  /** Puts a question to several creatures at once, and gives their answers in the same order. */
  ask(request: Request): Answer[] {
    const unlisted = request.asked.find(({ offer }) => this.content.features.get(offer)?.optional === false);
    if (unlisted) throw new Error(`The feature ${unlisted.offer} asks a question, but is not marked optional`);
    const keys = request.asked.map(({ who, offer }) => this.next(`${who.id}|${offer}`));
    const answers = this.answersTo(request, keys);
    for (const [place, { who, offer, forGm, dice }] of request.asked.entries()) {
      const { remember, take } = answers[place] ?? {};
      if (remember && !forGm && !dice)
        this.change(who, (it) => Object.assign(it.standing, { [offer]: take ? 'always' : 'never' }));
    }
    return answers;
  }

  /** It stays off the tape, whose length names the prompts that players see. */
  private answerFor({ who, takesUnasked }: Asked, title: string, standing: string): Answer {
    if (standing !== 'ask') return { take: standing === 'always' };
    const take = !!takesUnasked?.();
    const why = 'without being asked, since a wait would give it away. Overrule and ask again to choose for it.';
    const text = [{ name: who.name, side: who.now.side }, ` ${take ? 'takes' : 'passes up'} ${title} ${why}`];
    this.events.push({ action: this.action, to: [GM_SEAT], card: { is: 'line', text } });
    return { take };
  }

  private answersTo({ asked, ...prompt }: Request, keys: string[]): Answer[] {
    const questions = asked.map((one, index): Question => {
      const { who, takesUnasked: _, ...question } = one;
      const key = keys[index] ?? '';
      const standing = (!this.asksAgain && !question.forGm && who.now.standing[question.offer]) || 'ask';
      const mayAsk = this.mayAsk(who);
      if (mayAsk && standing !== 'ask') this.tape.answers[key] ??= { take: standing === 'always' };
      const answer = this.tape.answers[key] ?? (mayAsk ? undefined : this.answerFor(one, prompt.title, standing));
      return { ...question, key, creature: who.id, answer };
    });
    const answers = questions.flatMap(({ answer }) => answer ?? []);
    const [first] = asked;
    if (!first || answers.length === questions.length) return answers;
    // Counting the entries before this prompt's own names it alike on every run, and exposes a late answer.
    const earlier = Object.keys(this.tape.answers).filter((key) => !keys.includes(key)).length;
    throw new Paused({
      ...prompt,
      id: `${this.action}.prompt.${earlier}`,
      action: this.action,
      scene: first.who.now.scene,
      questions,
    });
  }
}
