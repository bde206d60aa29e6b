import { setTimeout } from 'node:timers/promises';
import { type Command, campaignOf, combatant, controls, encounterIn, refusalOf, worldOf } from '@setpiece/shared';
import { legalAction, pickFrom } from '../../../shared/test/bot/choices.ts';
import type { Browser, Tab } from '../support/browser.ts';

/** What one table's bots were told, to be held against what the database has in the end. */
export class Ledger {
  readonly done = new Map<string, Command>();
  readonly refused = new Set<string>();
  /** The ids of all log entries that anyone was ever shown. */
  readonly shown = new Set<string>();
  resends = 0;
  unreached = 0;
}

/** One seat. Like the client it resends with the same id after a lost connection, and also now and then for no reason. */
export class Bot {
  private tab?: Tab;
  private sent = 0;
  private lastDeed?: string;
  private readonly pick;

  constructor(
    readonly name: string,
    private readonly campaign: string,
    /** The same cookies at each server. */
    private readonly browsers: Browser[],
    private readonly ledger: Ledger,
    private readonly random: () => number,
  ) {
    this.pick = pickFrom(random);
  }

  async seated(): Promise<Tab> {
    while (!this.tab?.socket.connected) {
      const transport = this.random() < 0.2 ? 'polling' : 'websocket';
      const tab = await this.pick(this.browsers)
        .sit(this.campaign, transport)
        .catch(() => setTimeout(100));
      const note = () => {
        for (const { id } of tab.log.slice(-100)) this.ledger.shown.add(id);
        tab.traffic.length = 0;
      };
      tab?.socket.on('update', note).on('snapshot', note);
      if (tab) note();
      this.tab = tab;
    }
    return this.tab;
  }

  freshLoad(): Promise<Tab> {
    return this.pick(this.browsers).sit(this.campaign);
  }

  /** Plays one command, until the server has said yes or no. */
  async act() {
    const id = `${this.name}-${String(++this.sent).padStart(8, '0')}`;
    const command = this.choose(await this.seated(), id);
    const isDone = (await this.insist(command, id)).is === 'done';
    if (!isDone) return this.ledger.refused.add(id);
    this.ledger.done.set(id, command);
    if ('by' in command) this.lastDeed = id;
    if (this.random() > 0.1) return;
    this.ledger.resends++;
    const again = await this.insist(command, id);
    if (again.is !== 'done') throw new Error(`${id} was done, but its resend got ${JSON.stringify(again)}`);
  }

  leave() {
    this.tab?.leave();
  }

  private async insist(command: Command, id: string) {
    for (; ; this.ledger.resends++) {
      const reply = await (await this.seated()).send(command, id).catch(() => undefined);
      if (!reply) continue;
      if (reply.is !== 'refused' || !/its database|could not carry|is busy/.test(reply.reason)) return reply;
      this.ledger.unreached++;
      await setTimeout(100);
    }
  }

  /** Chat and notes carry their command's id, so that each can be counted. */
  private choose({ view, seat: id }: Tab, mark: string): Command {
    const [world, seat, { scene }, luck] = [worldOf(view), view.seats[id], campaignOf(view), this.random()];
    const isGm = seat.role === 'gm';
    const say = { do: 'say' as const, text: mark };
    if (luck < 0.2) return say;
    const [asked] = Object.values(view.prompts).flatMap((prompt) =>
      prompt.questions
        .filter(({ answer, creature }) => !answer && controls(seat, creature))
        .map(({ creature }) => ({ prompt: prompt.id, creature })),
    );
    if (asked) return { do: 'answer', ...asked, answer: { take: false } };
    const encounter = encounterIn(world, scene);
    if (isGm) {
      const anyone = this.pick(Object.values(view.creatures).filter(({ helm }) => !helm));
      if (!encounter) return { do: 'start-combat', scene };
      if (luck < 0.26) return { do: 'pin-note', scene, at: [1, 1], text: mark };
      if (luck < 0.31 && this.lastDeed) return { do: 'undo', action: this.lastDeed };
      if (luck < 0.38) return { do: 'set-hp', target: anyone.id, hp: 9 };
      if (luck < 0.41) return { do: 'give', target: anyone.id, item: 'fragmentation-grenade' };
      if (luck < 0.55) return { do: 'next-turn', scene };
    }
    const actor = isGm ? encounter?.turn : seat.heroes[0];
    if (!actor || !view.creatures[actor]) return say;
    return legalAction(combatant(world, actor), this.random, (command) => refusalOf(world, seat, command)) ?? say;
  }
}
