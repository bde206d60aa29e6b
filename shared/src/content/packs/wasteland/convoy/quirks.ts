import type { Behaviour, Feature } from '../../../../engine/features/feature.ts';
import { defineFeature, has } from '../../../../engine/features/hooks.ts';
import { bonus, disadvantage } from '../../../../engine/modifiers.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import type { Combatant } from '../../../../engine/world.ts';
import { idOf } from '../../../../model/index.ts';
import { addEffect } from '../../../../rules/creatures/effects.ts';
import { takeDamage } from '../../../../rules/harm/damage.ts';
import { rollSave } from '../../../../rules/rolls/checks.ts';
import { driverOf, helmOf, isHangingOn, rollingUnder, vehicleOf } from '../../../../rules/vehicles/crew.ts';
import { rollerFor } from '../../../../rules/vehicles/damage.ts';

type Bears = (vehicle: Combatant, other: Combatant) => boolean;

export const atTheWheel: Bears = (vehicle, other) => driverOf(vehicle) === other;
const aboard: Bears = (vehicle, other) => vehicleOf(other) === vehicle;

/** What a vehicle's feature does to some of its crew, which the log gives under that feature's name. */
export const toCrew = (bears: Bears, behaviour: Behaviour): Behaviour => ({
  aura: ({ self, other, feature: { aura: _, ...feature } }) => bears(self, other) && { ...feature, ...behaviour },
});

export const HARDER_TO_DRIVE: Behaviour = { check: ({ skill }) => skill === 'vehicles' && disadvantage() };

/** The vehicle that it sits in, if that has this quirk. */
export function seatedWith(who: Combatant, { id }: Feature): Combatant | undefined {
  const vehicle = vehicleOf(who);
  return vehicle && !isHangingOn(who) && has(vehicle, id) ? vehicle : undefined;
}

export const thumped = defineFeature('effect')(
  'Thumped the Dashboard',
  'Its Masochistic vehicle behaves until its next turn.',
);

const SHAKES_PAST_FEET = 15;
const OVERHEATS_AFTER_ROUNDS = 10;

const quirk = (name: string, summary: string, behaviour: Behaviour & { automated?: boolean } = {}): Feature =>
  defineFeature('effect')(name, summary, { id: `convoy-${idOf(name)}`, obvious: true, ...behaviour });

/** In the order of the d12. */
export const QUIRKS = {
  battered: quirk('Battered', '−2 to its Defense.', { defense: () => bonus(-2) }),
  cobbled: quirk('Cobbled', 'Patching it up has disadvantage, and restores half as much.'),
  infested: quirk('Infested', 'A long rest in it ends with 1 necrotic damage. The GM may add a disease.'),
  jumpy: quirk('Jumpy', 'A natural 15 or more on a driving roll sends it 15 ft forward.'),
  leaky: quirk('Leaky', 'Things left lying in it take 1 acid damage a day.', { automated: false }),
  masochistic: quirk(
    'Masochistic',
    'Driving rolls have disadvantage, unless the driver first thumps it as a bonus action.',
    {
      ...toCrew((vehicle, other) => atTheWheel(vehicle, other) && !has(other, thumped.id), HARDER_TO_DRIVE),
      brings: [thumped],
    },
  ),
  noisy: quirk(
    'Noisy',
    'Whoever sits in it is Deafened while it moves. A DC 10 Charisma check shouts over it for a round.',
  ),
  precarious: quirk('Precarious', 'Moving about inside it takes a DC 10 Dexterity save, or deals 1 slashing damage.'),
  shaky: quirk(
    'Shaky',
    'After it moves more than 15 ft in a turn, its crew’s skill checks have disadvantage for a round, but for driving.',
    toCrew(
      (vehicle, other) =>
        aboard(vehicle, other) && !!rollingUnder(vehicle) && vehicle.now.spent.feet > SHAKES_PAST_FEET,
      {
        check: ({ skill }) => !!skill && skill !== 'vehicles' && disadvantage(),
      },
    ),
  ),
  stolen: quirk('Stolen', 'Somebody who matters takes it for theirs, and has scouts looking for it.', {
    automated: false,
  }),
  sweltering: quirk(
    'Sweltering',
    'After 10 rounds of battle, attacks and skill checks inside it have disadvantage, until it has cooled for an hour.',
    toCrew(
      (vehicle, other) =>
        aboard(vehicle, other) && !isHangingOn(other) && (helmOf(vehicle).strain ?? 0) >= OVERHEATS_AFTER_ROUNDS,
      { attack: () => disadvantage(), check: ({ skill }) => !!skill && disadvantage() },
    ),
  ),
  unsound: quirk('Unsound', 'A natural 1 on a driving roll costs it a quarter of its hit point maximum.'),
};

export const ALL_QUIRKS: readonly Feature[] = Object.values(QUIRKS);

export const quirksOf = (vehicle: Combatant): Feature[] => ALL_QUIRKS.filter(({ id }) => has(vehicle, id));

export function giveQuirk(play: Play, vehicle: Combatant, { id, name, summary }: Feature, how = ''): void {
  addEffect(play, vehicle, { feature: id });
  tell(play, words`${vehicle} is now ${name}${how}. ${summary}`);
}

/** A quirk that it already has gives way to the next on the table. */
export function rollQuirk(play: Play, vehicle: Combatant): void {
  if (quirksOf(vehicle).length === ALL_QUIRKS.length) return;
  const [face = 1] = play.roll(rollerFor(vehicle), 'a quirk', ALL_QUIRKS.length).faces;
  const fresh = [...ALL_QUIRKS.slice(face - 1), ...ALL_QUIRKS].find(({ id }) => !has(vehicle, id));
  if (fresh) giveQuirk(play, vehicle, fresh, ` (d12 rolled ${face})`);
}

const PRECARIOUS_DC = 10;

export function moveAboutInside(play: Play, who: Combatant): void {
  if (!seatedWith(who, QUIRKS.precarious)) return;
  if (!rollSave(play, who, { ability: 'dex', dc: PRECARIOUS_DC, cause: 'the precarious cab' }).success)
    takeDamage(play, who, { parts: [{ amount: 1, type: 'slashing' }] });
}
