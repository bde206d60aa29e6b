import { sum } from '../../engine/dice.ts';
import { tell, words } from '../../engine/narration.ts';
import { recordOf, type World } from '../../engine/world.ts';
import { Region, runsOf } from '../../geometry/region.ts';
import {
  applyChanges,
  counted,
  type FogCommand,
  type GameCommand,
  type Id,
  type PastDeed,
  type State,
} from '../../model/index.ts';
import { type GmRules, type Refusal, unless } from '../rule.ts';
import { isMapless } from '../space/battlefield.ts';
import { exploredIn } from './explored.ts';

/** These change the fog on purpose, so undoing them changes it back. Any other change to it is exploring, and stays. */
export const FOG_EDITS: readonly GameCommand['do'][] = [
  'paint-fog',
  'reset-fog',
  'resize-scene',
  'regrid',
  'delete-scene',
];

/** `rewound` has the fog from before these deeds. Taking back a brush stroke or a reset keeps what was explored since. */
export function withLaterExploring(now: State, rewound: State, deeds: readonly PastDeed[]): State {
  const commands = deeds.flatMap(({ replay }) =>
    replay && FOG_EDITS.includes(replay.command.do) ? [replay.command] : [],
  );
  const kept = Object.values(rewound.scenes).flatMap((scene) => {
    const edits = commands.filter((command) => 'scene' in command && command.scene === scene.id);
    if (edits.length === 0 || edits.some((edit) => edit.do !== 'paint-fog' && edit.do !== 'reset-fog')) return [];
    const painted = edits.flatMap((edit) => (edit.do === 'paint-fog' ? [Region.of(scene, edit.squares).numbers] : []));
    const explored = exploredIn(now, scene)
      .without(painted)
      .with([exploredIn(rewound, scene).numbers]);
    const { id, columns } = scene;
    const memory = now.fogs[id]?.memory ?? rewound.fogs[id]?.memory;
    return [{ kind: 'fogs' as const, id, record: { id, columns, explored: runsOf(explored), memory } }];
  });
  return applyChanges(rewound, kept);
}

const hasNoFog = (world: World, scene: Id): Refusal =>
  unless(!isMapless(world, scene), 'This scene has no map, and so no fog.');

const FOG_WORDS = { sight: 'follow the party’s sight', hand: 'lift by hand', off: 'off' };

export const fogRules: GmRules<FogCommand['do']> = {
  'set-fog': {
    check: (world, { scene }) => hasNoFog(world, scene),
    run(play, { scene, fog }) {
      play.update('scenes', scene, (it) => Object.assign(it, { fog }));
      tell(play, words`The GM sets the fog to ${FOG_WORDS[fog]}.`, null);
    },
  },

  'paint-fog': {
    check(world, { scene, squares }) {
      const { columns, rows } = recordOf(world, 'scenes', scene);
      return hasNoFog(world, scene) ?? unless(sum(squares) <= columns * rows, 'That is off the map.');
    },
    run(play, { scene: id, squares, explored: uncovers }) {
      const scene = recordOf(play, 'scenes', id);
      const [before, { numbers }] = [exploredIn(play.state, scene), Region.of(scene, squares)];
      const explored = runsOf(uncovers ? before.with([numbers]) : before.without([numbers]));
      play.put('fogs', { ...play.state.fogs[id], id, columns: scene.columns, explored });
      tell(play, words`The GM ${uncovers ? 'uncovers' : 'covers'} ${counted(numbers.length, 'square')}.`, null);
    },
  },

  'reset-fog': {
    check: (world, { scene }) => hasNoFog(world, scene),
    run(play, { scene }) {
      play.remove('fogs', scene);
      tell(play, words`The GM covers the whole map again.`, null);
    },
  },
};
