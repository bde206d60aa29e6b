import { required, systemsOn, type World } from '../../engine/world.ts';
import type { Id, Peril } from '../../model/index.ts';
import { type Refusal, unless } from '../rule.ts';

/** The GM's own, each under its copy's id; then the catalogue's, and those of the optional rules that are on. */
export const perilsIn = (world: World): Peril[] => [
  ...Object.values(world.state.copies)
    .flatMap((copy) => (copy.is === 'peril' ? [{ ...copy.peril, id: copy.id }] : []))
    .sort((a, b) => a.name.localeCompare(b.name, 'en')),
  ...world.content.perils.values(),
  ...systemsOn(world).flatMap(({ perils = [] }) => perils),
];

export const perilNamed = (world: World, id: Id): Peril =>
  required(
    perilsIn(world).find((peril) => peril.id === id),
    'There is no such peril.',
  );

/** What the schema cannot check: the things that it names, and stages that it lacks. */
export function badPeril({ content }: World, { effect, resolution }: Peril): Refusal {
  const { explosive, stages = [], bouts = [] } = effect;
  const rider = stages.flatMap(({ symptoms }) => symptoms.riders ?? []).find((id) => !content.features.has(id));
  const late = bouts.find(({ fromStage = 0 }) => fromStage > stages.length);
  return (
    unless(!explosive || content.items.get(explosive)?.is === 'explosive', `There is no explosive “${explosive}”.`) ??
    unless(!resolution.salvage || content.items.has(resolution.salvage), `There is no item “${resolution.salvage}”.`) ??
    unless(!rider, `There is no rider “${rider}”.`) ??
    unless(!late, `A bout begins with stage ${late?.fromStage}, and there is no such stage.`)
  );
}
