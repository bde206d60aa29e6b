import { capitalized } from '@setpiece/shared';
import type { Thing } from '@setpiece/shared/library';

export const kindOf = (thing: Thing): string =>
  thing.is === 'npc' ? 'NPC' : capitalized(thing.is === 'peril' ? thing.peril.kind : thing.is);
