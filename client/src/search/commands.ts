import { campaignOf, encounterIn, isFighting, isHero, isVehicle, scenesInOrder } from '@setpiece/shared';
import { useBattle } from '../battle/store.ts';
import type { Situation } from '../battle/tools/tool.ts';
import { openBuilder } from '../builder/store.ts';
import { type Acting, type Action, direct, type Entry } from '../hud/actions/action.ts';
import { commonActions, groupsOf, ready } from '../hud/actions/menus.ts';
import { commandOf, type Finding, facts, sending } from './finding.ts';
import { menuItemsFor } from './menus.tsx';

/** An action, and the menus that lead to it. */
export type Filed = Action & { under: string[] };

const flattened = (entries: readonly Entry[], under: string[] = []): Filed[] =>
  entries.flatMap((entry) =>
    'entries' in entry ? flattened(entry.entries, [...under, entry.label]) : { ...entry, under },
  );

/** All that the action bar offers, on its keys and in its menus. */
export function actionsFor(situation: Situation): Filed[] {
  const { actor } = situation;
  if (!actor || isVehicle(actor)) return [];
  const acting: Acting = { ...situation, actor, allowed: !!useBattle.getState().ruling.allow };
  const keyed = [
    direct(acting, 'Dash', { do: 'dash' }),
    direct(acting, 'Dodge', { do: 'dodge' }),
    ready(acting),
    direct(acting, 'End turn', { do: 'end-turn' }),
  ];
  const all = flattened([...commonActions(acting), ...(isFighting(actor) ? keyed : []), ...groupsOf(acting)]);
  return [...new Map(all.map((action) => [[...action.under, action.label].join(), action])).values()];
}

function refereeing(situation: Situation): Finding[] {
  const { world, scene: shown } = situation;
  const [scene, { paused }] = [shown.id, campaignOf(world.state)];
  const fighting = [
    sending(situation, 'Next turn', { do: 'next-turn', scene }),
    sending(situation, 'Step back a turn', { do: 'step-back', scene }),
    sending(situation, 'End combat', { do: 'end-combat', scene }),
  ];
  const pause = sending(situation, paused ? 'Resume the game' : 'Pause the game', { do: 'pause', paused: !paused });
  return [
    ...(encounterIn(world, scene) ? fighting : []).map((action) => commandOf(action)),
    commandOf(pause, { worksInEditor: true }),
    ...menuItemsFor(situation),
    ...scenesInOrder(world.state).map(
      ({ id, name, mapless, columns, rows }): Finding => ({
        name,
        kind: 'Scene',
        worksInEditor: true,
        facts: () => facts([undefined, mapless ? 'No map' : `${columns} × ${rows} squares`]),
        action: () => ({
          ...sending(situation, 'Open the scene', { do: 'show-scene', scene: id }),
          ...(id === scene && { refusal: 'It is open now.' }),
        }),
      }),
    ),
  ];
}

export function commandsFor(situation: Situation, actions: readonly Filed[]): Finding[] {
  const { actor, seat } = situation;
  const sheet = { label: 'Open the sheet', perform: () => useBattle.setState({ reading: actor?.id }) };
  return [
    ...(seat.role === 'gm' ? refereeing(situation) : []),
    ...(actor && isHero(actor) ? [commandOf(sheet, { detail: actor.name })] : []),
    commandOf({ label: 'Build a hero', perform: () => openBuilder({ is: 'new' }) }, { also: 'new character' }),
    ...actions.map((action) =>
      commandOf(action, { also: action.under.join(' '), detail: action.under.at(-1) ?? actor?.name }),
    ),
  ];
}

const TOOLS = '.table :is([role=toolbar] button, .table-buttons button, button[aria-haspopup=dialog])';
/** A menu opens only to a pointer or a key, and a log card's buttons mean nothing apart from their card. */
const NOT_TOOLS = '[aria-haspopup=menu], [role=log] *, [aria-label=Search]';

/** The tools and panels that this seat has on screen, so that a pack's are found with the rest and no list goes stale. */
export function toolsOnScreen(): Finding[] {
  const buttons = [...document.querySelectorAll<HTMLElement>(TOOLS)].filter((button) => !button.matches(NOT_TOOLS));
  const named = new Map(buttons.map((button) => [(button.ariaLabel ?? button.textContent).trim(), button]));
  return [...named].map(([label, button]) =>
    commandOf({ label, perform: () => button.click() }, { worksInEditor: true }),
  );
}
