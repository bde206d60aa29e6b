import {
  applyChanges,
  CAMPAIGN,
  type Change,
  campaignOf,
  DEFAULT_OPTIONS,
  type Done,
  EMPTY_SCENE,
  EMPTY_STATE,
  GM_SEAT,
  type Id,
  type ScenePlan,
  type State,
} from '../model/index.ts';
import { lastPlace } from '../rules/prep/scene-list.ts';

const recordsOf = (id: Id, order: number, { scene, layout, doors }: ScenePlan): Change[] => [
  { kind: 'scenes', id, record: { ...scene, id, order } },
  { kind: 'layouts', id, record: { ...layout, id } },
  ...doors.map(
    (door, index): Change => ({
      kind: 'doors',
      id: `${id}.door.${index}`,
      record: { ...door, id: `${id}.door.${index}`, scene: id },
    }),
  ),
];

export const FIRST_SCENE = 'first-scene';

export const newCampaign = (name: string, plan = EMPTY_SCENE): State =>
  applyChanges(EMPTY_STATE, [
    { kind: 'campaigns', id: CAMPAIGN, record: { id: CAMPAIGN, name, scene: FIRST_SCENE, options: DEFAULT_OPTIONS } },
    { kind: 'seats', id: GM_SEAT, record: { id: GM_SEAT, name: 'GM', role: 'gm', heroes: [] } },
    ...recordsOf(FIRST_SCENE, 0, plan),
  ]);

/** Adds a scene and opens it for the GM. Players are told nothing. */
export function addScene(state: State, id: Id, plan: ScenePlan): Done {
  const { name } = plan.scene;
  return {
    is: 'done',
    state: applyChanges(state, [
      ...recordsOf(id, lastPlace(state), plan),
      { kind: 'campaigns', id: CAMPAIGN, record: { ...campaignOf(state), scene: id } },
    ]),
    events: [{ action: id, to: [GM_SEAT], card: { is: 'line', text: [name], heading: true } }],
    deed: { action: id, label: `Adding the map ${name}` },
    undone: [],
  };
}
