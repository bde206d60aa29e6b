/** What the GM's menus hold. A menu's items are on screen only while it is open, so they are listed here. */
import { inScene, waitingIn } from '@setpiece/shared';
import type { Situation } from '../battle/tools/tool.ts';
import type { Action } from '../hud/actions/action.ts';
import { openLibrary } from '../library/index.tsx';
import { chooseMap } from '../scenes/upload/map-upload.ts';
import { onDemand } from '../ui/index.ts';
import { commandOf, type Finding, sending } from './finding.ts';
import { type Errand, showErrand } from './index.tsx';

const Groups = onDemand(async () => (await import('../prep/Groups.tsx')).Groups);
const Handouts = onDemand(async () => (await import('../prep/Handouts.tsx')).Handouts);
const NewScene = onDemand(async () => (await import('../scenes/NewScene.tsx')).NewScene);
const ArrangeScenes = onDemand(async () => (await import('../scenes/ArrangeScenes.tsx')).ArrangeScenes);
const Safekeeping = onDemand(async () => (await import('../safekeeping/Safekeeping.tsx')).Safekeeping);

const opening = (detail: string, errand: Errand): Action => ({
  label: errand.title,
  detail,
  perform: () => showErrand(errand),
});

const ANYWHERE: [Action, also: string][] = [
  [
    opening('Keep NPCs hidden, to reveal together.', {
      title: 'Encounters',
      width: 560,
      draw: (close) => <Groups onReveal={close} />,
    }),
    'groups ambush prepare',
  ],
  [
    opening('Words and pictures for the players.', { title: 'Handouts', width: 600, draw: () => <Handouts /> }),
    'clue letter picture',
  ],
  [
    opening('With a map to draw, or with none.', {
      title: 'New scene',
      width: 420,
      draw: (close) => <NewScene onDone={close} />,
    }),
    'blank mapless',
  ],
  [
    opening('Order, duplicate or delete them.', {
      title: 'Arrange the scenes',
      width: 560,
      draw: () => <ArrangeScenes />,
    }),
    'order duplicate delete',
  ],
  [
    opening('Go back in time, or save the campaign as a file.', {
      title: 'Restore points and export',
      width: 500,
      draw: () => <Safekeeping />,
    }),
    'safekeeping backup save delete',
  ],
  [{ label: 'Add a map', detail: 'From a picture or a map file.', perform: chooseMap }, 'import upload'],
  [
    { label: 'Your content', detail: 'Export or import a pack file.', perform: openLibrary },
    'import export pack file copies library',
  ],
];

export function menuItemsFor(situation: Situation): Finding[] {
  const {
    world,
    scene: { id: scene },
  } = situation;
  const pin = async (): Promise<void> => (await import('../prep/Notes.tsx')).pinNote(scene);
  const waiting = inScene(world.state.groups, scene).filter((group) => waitingIn(world, group).length > 0);
  return [
    ...ANYWHERE.map(([action, also]) => commandOf(action, { also, worksInEditor: true })),
    commandOf({ label: 'Pin a note', detail: 'Only you see it.', perform: pin }),
    ...waiting.map(({ id: group, name }) =>
      commandOf(sending(situation, `Reveal ${name}`, { do: 'reveal-group', scene, group })),
    ),
  ];
}
