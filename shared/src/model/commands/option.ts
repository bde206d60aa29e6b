import { z } from 'zod';
import { LONGEST_JOURNEY, Procedure, TRAVEL_METHODS } from '../records/procedure.ts';
import { Id } from '../values.ts';
import { deed, order } from './parts.ts';
import { TensionCommand } from './tension.ts';

export const MOST_SPARES = 9999;

export const InspirationCommand = z.discriminatedUnion('do', [
  /** With `back`, before any roll has used it, the hero keeps it after all. */
  deed('spend-inspiration', { back: z.boolean().optional() }),
  deed('pass-inspiration', { to: Id }),
]);

/** The GM's commands for set pieces, journeys and optional rules. */
export const OptionCommand = z.discriminatedUnion('do', [
  order('run-procedure', { scene: Id, procedure: Procedure }),
  order('travel', { method: z.enum(TRAVEL_METHODS), miles: z.int().min(1).max(LONGEST_JOURNEY) }),
  /** With `certain`, spending it brings success with no roll. */
  order('inspire', { target: Id, gift: z.enum(['none', 'advantage', 'certain']) }),
  order('set-spares', { target: Id, ammo: Id, rounds: z.int().min(0).max(MOST_SPARES) }),
  TensionCommand,
]);
