import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { everyoneIn, isHero, recordOf } from '../../engine/world.ts';
import { CAMPAIGN, campaignOf, type Id, KINDS, listed, type Scene, type State } from '../../model/index.ts';
import { type GmRules, unless } from '../rule.ts';

const placeOf = (scene: Scene): number => scene.order ?? Number.MAX_SAFE_INTEGER;

export const scenesInOrder = (state: State): Scene[] =>
  Object.values(state.scenes).sort(
    (a, b) => placeOf(a) - placeOf(b) || a.name.localeCompare(b.name, 'en') || (a.id < b.id ? -1 : 1),
  );

/** The `order` of a scene that is to join the end of the list. */
export const lastPlace = (state: State): number =>
  Math.max(-1, ...Object.values(state.scenes).map(({ order = -1 }) => order)) + 1;

export function moveScene(play: Play, scene: Id, place: number): void {
  const others = scenesInOrder(play.state).flatMap(({ id }) => (id === scene ? [] : [id]));
  for (const [order, id] of others.toSpliced(place, 0, scene).entries())
    play.update('scenes', id, (it) => Object.assign(it, { order }));
}

export const openScene = (play: Play, scene: Id): void =>
  play.update('campaigns', CAMPAIGN, (it) => Object.assign(it, { scene }));

/** A record belongs to a scene by naming it, or by sharing its id as its layout and its fog do. */
export function deleteScene(play: Play, scene: Id): void {
  for (const { id } of everyoneIn(play, scene)) play.remove('sheets', id);
  for (const kind of KINDS) {
    if (kind === 'campaigns') continue;
    for (const record of Object.values(play.state[kind]))
      if (('scene' in record ? record.scene : record.id) === scene) play.remove(kind, record.id);
  }
}

export const sceneListRules: GmRules<'reorder-scene' | 'delete-scene'> = {
  'reorder-scene': {
    run(play, { scene, place }) {
      tell(play, words`The GM moves ${recordOf(play, 'scenes', scene).name} in the list of scenes.`, null);
      moveScene(play, scene, place);
    },
  },

  'delete-scene': {
    check(world, { scene }) {
      const { name } = recordOf(world, 'scenes', scene);
      const heroes = everyoneIn(world, scene).flatMap((who) => (isHero(who) ? [who.name] : []));
      return (
        unless(Object.keys(world.state.scenes).length > 1, 'A campaign needs one scene. Add another first.') ??
        unless(
          heroes.length === 0,
          `${listed(heroes)} ${heroes.length === 1 ? 'is' : 'are'} in ${name}. Bring them to another scene first.`,
        ) ??
        unless(
          Object.values(world.state.prompts).every((prompt) => prompt.scene !== scene),
          `A question is still open in ${name}. Answer it first.`,
        )
      );
    },
    run(play, { scene }) {
      tell(play, words`The GM deletes the scene ${recordOf(play, 'scenes', scene).name}.`, null);
      const scenes = scenesInOrder(play.state);
      const place = scenes.findIndex(({ id }) => id === scene);
      const neighbour = scenes[place - 1] ?? scenes[place + 1];
      if (neighbour && campaignOf(play.state).scene === scene) openScene(play, neighbour.id);
      deleteScene(play, scene);
    },
  },
};
