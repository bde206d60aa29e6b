import { forbidding, has } from '../../engine/features/hooks.ts';
import { type Combatant, partyIn, recordOf, type World } from '../../engine/world.ts';
import { campaignOf, NOWHERE, type Seat } from '../../model/index.ts';
import { sceneOf, spaceOf } from '../space/scene.ts';
import { exploredIn, fogModeOf } from './explored.ts';
import { isInSmoke, nightVisionOf } from './outlook.ts';
import { sightIn } from './party-sight.ts';
import { visibilityOf } from './sight.ts';

export interface Blindness {
  cause: 'no-scene' | 'no-hero' | 'covered' | 'unconscious' | 'blinded' | 'smoke' | 'darkness';
  /** What is the matter, and then what follows from it or would help. */
  text: [string, string];
}

function blindnessOf(who: Combatant, seesGround: boolean): Blindness | undefined {
  const { name, now } = who;
  const hindrance = forbidding(who, 'see');
  const unseeing = 'They see nothing, and the map shows what the party remembers.';
  if (has(who, 'unconscious'))
    return { cause: 'unconscious', text: [`${name} is ${now.status === 'dead' ? 'dead' : 'Unconscious'}.`, unseeing] };
  if (hindrance) return { cause: 'blinded', text: [`${name} is ${hindrance.name}.`, unseeing] };
  if (isInSmoke(who)) return { cause: 'smoke', text: [`${name} is inside the smoke.`, 'Step out of it to see.'] };
  if (visibilityOf(who, spaceOf(who)) !== 'none') return undefined;
  if (sceneOf(who).haze)
    return { cause: 'smoke', text: ['The fog is too thick to see in.', 'Neither light nor night vision helps.'] };
  return seesGround || nightVisionOf(who) > 0
    ? undefined
    : { cause: 'darkness', text: ['It is pitch dark.', `${name} needs a flashlight, a flare or night vision.`] };
}

/** Why a player's own creatures show them nothing, if they do not. `view` is that player's. */
export function whyUnseeing(view: World, seat: Seat): Blindness | undefined {
  const scene = recordOf(view, 'scenes', campaignOf(view.state).scene);
  if (scene.id === NOWHERE)
    return {
      cause: 'no-scene',
      text: ['There is no hero on a map yet.', 'The scene appears when the GM brings the heroes in.'],
    };
  const mode = fogModeOf(scene);
  if (mode === 'hand' && exploredIn(view.state, scene).strips.length === 0)
    return { cause: 'covered', text: ['The GM has uncovered nothing yet.', 'On this map they lift the fog by hand.'] };
  if (mode !== 'sight') return undefined;
  const party = partyIn(view, scene.id);
  const underfoot = party.reduce((squares, who) => squares + spaceOf(who).span ** 2, 0);
  const seesGround = sightIn(view, scene.id).numbers.length > underfoot;
  const own = party.filter(({ id }) => seat.heroes.includes(id));
  const reasons = (own.length > 0 ? own : party).map((who) => blindnessOf(who, seesGround));
  const [first] = reasons;
  if (!first || reasons.includes(undefined)) return undefined;
  if (own.length === 0)
    return { cause: 'no-hero', text: ['You have no hero, and the party sees nothing.', first.text[0]] };
  return seesGround ? { ...first, text: [first.text[0], 'You see what the rest of the party sees.'] } : first;
}
