import { z } from 'zod';
import { Answer } from '../records/prompt.ts';
import { Id, LIMITS, text } from '../values.ts';
import { BuildCommand, DraftCommand } from './build.ts';
import { ChaseCommand } from './chase.ts';
import { ConvoyCommand, type ConvoyVerb } from './convoy.ts';
import { CreatureCommand } from './creature.ts';
import { DeskCommand } from './desk.ts';
import { EditorCommand } from './editor.ts';
import { FogCommand } from './fog.ts';
import { LibraryCommand } from './library.ts';
import { MannerCommand, type MannerVerb, QuirkCommand } from './manner.ts';
import { OptionCommand } from './option.ts';
import { order, Ruling } from './parts.ts';
import { PerilCommand } from './peril.ts';
import { PictureCommand } from './picture.ts';
import { PrepCommand } from './prep.ts';
import { RefereeCommand } from './referee.ts';
import { SeatCommand } from './seat.ts';
import { SheetCommand } from './sheet.ts';
import type { TensionVerb } from './tension.ts';
import { VehicleCommand } from './vehicle.ts';
import { WastelandCommand, type WastelandVerb } from './wasteland.ts';

/** What only the GM does. */
export const GmCommand = z.discriminatedUnion('do', [
  RefereeCommand,
  EditorCommand,
  PictureCommand,
  PrepCommand,
  OptionCommand,
  QuirkCommand,
  MannerCommand,
  BuildCommand,
  FogCommand,
  SheetCommand,
  PerilCommand,
  LibraryCommand,
  ChaseCommand,
  VehicleCommand,
  ConvoyCommand,
  DeskCommand,
  WastelandCommand,
]);
export type GmCommand = z.infer<typeof GmCommand>;

/** Commands that go through the rules, and so can pause, and be undone. */
export const GameCommand = z.discriminatedUnion('do', [CreatureCommand, GmCommand]);
export type GameCommand = z.infer<typeof GameCommand>;

/** Talk, seats, and commands about other commands. */
export const TableCommand = z.discriminatedUnion('do', [
  order('say', { text: text(LIMITS.chatLength) }),
  SeatCommand,
  DraftCommand,
  order('answer', { prompt: Id, creature: Id, answer: Answer }),
  /** `confirmed` repeats the actions that a `confirm` reply listed. */
  order('undo', { action: Id, confirmed: z.array(Id).max(200).optional() }),
  order('overrule', { action: Id, ruling: Ruling, confirmed: z.array(Id).max(200).optional() }),
]);
export type TableCommand = z.infer<typeof TableCommand>;

export const Command = z.discriminatedUnion('do', [CreatureCommand, GmCommand, TableCommand], {
  error: 'is not a command',
});
export type Command = z.infer<typeof Command>;

export type CommandOf<Verb extends Command['do']> = Extract<Command, { do: Verb }>;

/** The commands whose rules come with a pack. */
export type PackVerb = WastelandVerb | ConvoyVerb | MannerVerb | TensionVerb;
