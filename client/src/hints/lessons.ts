import {
  type Combatant,
  type Command,
  cannot,
  capitalized,
  everyoneIn,
  feetTo,
  hasNoMap,
  isHero,
  isTurnOf,
  isVehicle,
  livingIn,
  turnIn,
} from '@setpiece/shared';
import { isFairGame } from '../battle/tools/step.ts';
import type { Situation } from '../battle/tools/tool.ts';

/** It points at a token, or at the control that a CSS selector finds. */
interface Hint {
  text: string;
  at: Combatant | string;
}

interface Lesson {
  id: string;
  /** Any of these shows that it is not needed any more. */
  learntBy: Command['do'][];
  hint(situation: Situation): Hint | false | undefined;
}

const CLICK = matchMedia('(pointer: coarse)').matches ? 'tap' : 'click';

const isGm = ({ seat }: Situation): boolean => seat.role === 'gm';

function shooting(situation: Situation): Hint | false | undefined {
  const { actor, world, scene } = situation;
  const others = livingIn(world, scene.id).filter((who) => !isVehicle(who));
  const foes = others.filter(({ now }) => now.side === 'foes' && now.status === 'up');
  if (foes.length === 0) return undefined;
  if (!actor) {
    const hero = isGm(situation) && !turnIn(world, scene.id) && others.find(isHero);
    return hero && { text: `${capitalized(CLICK)} a hero to play them`, at: hero };
  }
  if (!isHero(actor) || cannot(actor, 'action')) return undefined;
  const [foe] = foes.filter((who) => isFairGame(situation, who)).sort((a, b) => feetTo(actor, a) - feetTo(actor, b));
  return foe
    ? { text: `${capitalized(CLICK)} a foe to see your odds`, at: foe }
    : { text: `Take aim, then ${CLICK} a foe`, at: '.key[aria-keyshortcuts="1"]' };
}

/** In the order in which they are offered, one at a time. */
export const LESSONS: Lesson[] = [
  {
    id: 'cast',
    learntBy: ['add-hero', 'add-npc'],
    hint: (situation) =>
      isGm(situation) &&
      everyoneIn(situation.world, situation.scene.id).length === 0 && {
        text: 'Add heroes and foes here',
        at: '[aria-label="Add heroes and NPCs"]',
      },
  },
  { id: 'shoot', learntBy: ['attack'], hint: shooting },
  {
    id: 'move',
    learntBy: ['move', 'place'],
    hint: ({ actor }) =>
      actor && !hasNoMap(actor) && !cannot(actor, 'move') && { text: `Drag to move, or ${CLICK} a square`, at: actor },
  },
  {
    id: 'end-turn',
    learntBy: ['end-turn'],
    hint: ({ actor }) =>
      actor && isTurnOf(actor) && actor.now.spent.action && { text: 'Done? End your turn', at: '.end-turn' },
  },
  {
    id: 'invite',
    learntBy: [],
    hint: (situation) =>
      isGm(situation) &&
      Object.keys(situation.world.state.seats).length === 1 && {
        text: 'Send your players a link',
        at: '.invite-button',
      },
  },
];
