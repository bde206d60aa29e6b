import { dequal } from 'dequal/lite';
import { tell, words } from '../../engine/narration.ts';
import type { World } from '../../engine/world.ts';
import {
  byId,
  type ClashChoice,
  type Complication,
  type Copy,
  type Id,
  LIMITS,
  type PackFile,
  portraitFile,
} from '../../model/index.ts';
import { illWritten } from '../chase/complications.ts';
import { cannotKeep } from '../gm/copies.ts';
import { badPeril } from '../perils/catalogue.ts';
import { type GmRules, type Refusal, unless } from '../rule.ts';
import { badVehicle } from '../vehicles/garage.ts';
import { entryOf, nameOfCopy, type Thing, thingsIn } from './packing.ts';
import { type Fault, placed, under, unknownInArms, unknownInBlock, unknownInItem } from './references.ts';

const badComplication = (complication: Complication): Refusal =>
  illWritten(complication) ??
  unless(!complication.options.some(({ owner }) => owner), 'A kept complication’s options have no owner.');

const faultAt = (path: Fault['path'], message: Refusal): Fault[] => (message ? [{ path, message }] : []);

function faultsOf(world: World, thing: Thing): Fault[] {
  const { content } = world;
  switch (thing.is) {
    case 'npc':
      return [
        ...unknownInBlock(content, thing.block),
        ...faultAt(['icon'], unless(!portraitFile(thing.icon), 'A pack cannot carry an uploaded portrait.')),
      ];
    case 'item':
      return unknownInItem(content, thing.item);
    case 'vehicle':
      return [
        ...unknownInArms(content, 'weapons', thing.block.weapons),
        ...faultAt([], badVehicle(world, thing.block)),
      ];
    case 'peril':
      return faultAt([], badPeril(world, thing.peril));
    case 'complication':
      return faultAt([], badComplication(thing.complication));
  }
}

/** What the schema cannot check, with its place in the file. */
export function badPack(world: World, file: PackFile): Refusal {
  const [fault] = thingsIn(file).flatMap(({ thing, path }) => under(path, faultsOf(world, thing)));
  return fault && placed(fault);
}

/** One thing of a file, against what the campaign keeps. */
export type Arriving = { thing: Thing; path: Fault['path'] } & ({ is: 'new' | 'known' } | { is: 'clash'; with: Id });

const isNamesake = (a: Thing, b: Thing): boolean => a.is === b.is && nameOfCopy(a) === nameOfCopy(b);
const isSame = (a: Thing, b: Thing): boolean => a.is === b.is && dequal(entryOf(a), entryOf(b));

/** Things go by kind and name, since every copy of one catalogue entry has that entry's id. */
export function planImport({ state }: World, file: PackFile): Arriving[] {
  const all = thingsIn(file);
  const kept = Object.values(state.copies).sort(byId);
  // A copy that the file also holds is not replaced by a namesake of it.
  const rivals = new Set<Copy>(kept.filter((copy) => !all.some(({ thing }) => isSame(copy, thing))));
  const seen: Thing[] = [...kept];
  return all.map((one) => {
    if (seen.some((other) => isSame(other, one.thing))) return { ...one, is: 'known' };
    seen.push(one.thing);
    const rival = [...rivals].find((copy) => isNamesake(copy, one.thing));
    if (!rival) return { ...one, is: 'new' };
    rivals.delete(rival);
    return { ...one, is: 'clash', with: rival.id };
  });
}

function outcomeOf(plan: readonly Arriving[], clashes?: ClashChoice): { added: Thing[]; replaced: Copy[] } {
  return {
    added: plan
      .filter(({ is }) => is === 'new' || (is === 'clash' && clashes === 'keep-both'))
      .map(({ thing }) => thing),
    replaced: plan.flatMap((one) =>
      one.is === 'clash' && clashes === 'replace' ? { ...one.thing, id: one.with } : [],
    ),
  };
}

function cannotTakeIn(world: World, plan: readonly Arriving[], clashes?: ClashChoice): Refusal {
  const clash = plan.find(({ is }) => is === 'clash');
  if (clash && !clashes)
    return placed({ ...clash, message: `The campaign has another ${nameOfCopy(clash.thing)}. Choose which to keep.` });
  const { added, replaced } = outcomeOf(plan, clashes);
  const total = Object.keys(world.state.copies).length + added.length;
  return (
    unless(added.length + replaced.length > 0, 'There is nothing new to import.') ??
    unless(total <= LIMITS.copies, `That would make ${total} copies, and a campaign keeps at most ${LIMITS.copies}.`)
  );
}

export const libraryRules: GmRules<'keep-complication' | 'import-pack'> = {
  'keep-complication': {
    check: (world, { complication, copy }) => cannotKeep(world, 'complication', copy) ?? badComplication(complication),
    run(play, { complication, copy = play.newId('copy') }) {
      play.put('copies', { id: copy, is: 'complication', complication });
      tell(play, words`The campaign keeps the complication ${complication.name}.`, null);
    },
  },

  'import-pack': {
    check: (world, { file, clashes }) => badPack(world, file) ?? cannotTakeIn(world, planImport(world, file), clashes),
    run(play, { file, clashes }) {
      const { added, replaced } = outcomeOf(planImport(play, file), clashes);
      for (const thing of added) play.put('copies', { ...thing, id: play.newId('copy') });
      for (const copy of replaced) play.put('copies', copy);
      tell(play, words`The GM imports a pack: ${added.length} added, ${replaced.length} replaced.`, null);
    },
  },
};
