import {
  type Combatant,
  DIVE,
  type Dive,
  diverBoundFor,
  divesFor,
  type Hazard,
  keyOf,
  type Prompt,
  type Question,
} from '@setpiece/shared';

const known = new WeakMap<Combatant, Map<string, Dive>>();

/** A combatant belongs to one view, and a view has one hazard in its scene. */
export function divesOf(who: Combatant, hazard: Hazard): Map<string, Dive> {
  const dives = known.get(who) ?? divesFor(who, hazard);
  known.set(who, dives);
  return dives;
}

/** Nearest first, leaving out those that someone else is already diving to. */
export const safeDives = (who: Combatant, prompt: Prompt): Dive[] =>
  prompt.hazard
    ? [...divesOf(who, prompt.hazard).values()].filter(
        ({ safe, to }) => safe && !diverBoundFor(who.world, prompt, who.id, [to]),
      )
    : [];

/** Where an answered dive will end. One answered "always" takes the nearest safe square. */
export function landingOf(who: Combatant, prompt: Prompt, { offer, answer }: Question): Dive | undefined {
  if (offer !== DIVE || !answer?.take || !prompt.hazard) return undefined;
  const dives = divesOf(who, prompt.hazard);
  return (answer.path ? undefined : safeDives(who, prompt)[0]) ?? dives.get(keyOf(answer.path?.at(-1) ?? who.now.at));
}
