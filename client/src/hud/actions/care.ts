import { counted, has, isHero, livingIn, secondWindDice, type Treatment, treatmentsFor } from '@setpiece/shared';
import { type Acting, type Action, direct, type Entry, group, onCreature, possible } from './action.ts';

const TREATMENT_NAMES: Record<Treatment, string> = {
  stabilize: 'stabilize',
  burning: 'smother the flames',
  blinded: 'clear the eyes',
  deafened: 'clear the ears',
  mend: 'mend an injury',
  'ward-off-poison': 'ward off poison',
  'end-poison': 'treat the poison',
};

function firstAid(acting: Acting): Entry[] {
  const { actor, world, scene } = acting;
  const treatments = livingIn(world, scene.id).flatMap((patient) =>
    treatmentsFor(actor, patient).flatMap((treatment) => {
      const action = direct(acting, `${patient.name}: ${TREATMENT_NAMES[treatment]}`, {
        do: 'first-aid',
        target: patient.id,
        treatment,
      });
      // It is open to everyone in the scene, so it is listed only for those at hand.
      return treatment === 'ward-off-poison' ? possible([action]) : [action];
    }),
  );
  return treatments.length > 0
    ? group('First Aid', treatments)
    : [direct(acting, 'First Aid', { do: 'first-aid', target: actor.id })];
}

export const smothering = (acting: Acting): Action[] =>
  livingIn(acting.world, acting.scene.id)
    .filter((who) => has(who, 'burning'))
    .map((who) =>
      direct(acting, who === acting.actor ? 'Put out the flames' : `Put out ${who.name}`, {
        do: 'put-out',
        target: who.id,
      }),
    );

export function care(acting: Acting): Entry[] {
  const counts = Array.from({ length: Math.max(1, secondWindDice(acting.actor)) }, (_, index) => index + 1);
  return [
    onCreature(acting, 'Help', (target) => ({ do: 'help', target }), 'An ally within reach gets advantage once'),
    ...firstAid(acting),
    ...smothering(acting),
    ...(isHero(acting.actor) ? counts : []).map((hitDice) =>
      direct(acting, `Second Wind: ${counted(hitDice, 'Hit Die', 'Hit Dice')}`, { do: 'second-wind', hitDice }),
    ),
  ];
}
