import type { Feat } from '../../../engine/careers.ts';
import type { Bearer } from '../../../engine/features/feature.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant } from '../../../engine/world.ts';
import { type FieldOfFire, inScene, type Square } from '../../../model/index.ts';
import { exposedTo } from '../../../rules/areas/hazards.ts';
import { longestRow, planField, rake } from '../../../rules/areas/suppression.ts';
import { startOfNextTurn } from '../../../rules/creatures/durations.ts';
import { addEffect, removeEffects } from '../../../rules/creatures/effects.ts';
import { weaponsOf } from '../../../rules/gear/gear.ts';
import { sees } from '../../../rules/sight/sight.ts';
import { hasNoMap } from '../../../rules/space/battlefield.ts';
import { feetTo, opponentsOf, sceneOf } from '../../../rules/space/scene.ts';
import { choose, hasMarked } from '../../common/steps.ts';
import { effect } from '../define.ts';
import { minor } from './define.ts';

const trackingFire = effect('Tracking Fire', 'Its suppressive fire follows one foe.');

const fieldOf = ({ world, now, id }: Combatant): FieldOfFire | undefined =>
  inScene(world.state.areas, now.scene)
    .filter((area) => area.is === 'field-of-fire')
    .find(({ shooter }) => shooter === id);

/** A row across the line of fire, with the foe in its middle. */
function rowThrough(shooter: Combatant, { now: { at } }: Combatant, squares: number): [Square, Square] {
  const { columns, rows } = sceneOf(shooter);
  const axis = Math.abs(at[0] - shooter.now.at[0]) >= Math.abs(at[1] - shooter.now.at[1]) ? 1 : 0;
  const end = (offset: number): Square => {
    const place = Math.max(0, Math.min((axis === 0 ? columns : rows) - 1, at[axis] + offset));
    return axis === 0 ? [place, at[1]] : [at[0], place];
  };
  return [end(-Math.floor((squares - 1) / 2)), end(Math.ceil((squares - 1) / 2))];
}

function swungOnto(shooter: Combatant, field: FieldOfFire, foe: Combatant): FieldOfFire | undefined {
  const gun = weaponsOf(shooter).find(({ gear }) => gear.id === field.gear);
  if (!gun || !sees(shooter, foe) || feetTo(shooter, foe) > (gun.item.range?.normal ?? 0)) return undefined;
  if (hasNoMap(shooter)) {
    const { caught = [], dived = [] } = field.hazard;
    const named = { caught: [...new Set([...caught, foe.id])], dived: dived.filter((id) => id !== foe.id) };
    return { ...field, hazard: { ...field.hazard, ...named } };
  }
  const squares = longestRow(shooter, gun.gear.id);
  const { hazard, outline } = planField(shooter, { with: gun.gear.id, area: rowThrough(shooter, foe, squares) });
  return { ...field, hazard, outline };
}

/** The field moves only when its quarry has left it, and can be brought back under it. */
function follow({ play, self }: Bearer & { play: Play }): void {
  const field = fieldOf(self);
  const foe = field && opponentsOf(self).find((other) => hasMarked(self, trackingFire.id, other));
  if (!field || !foe) return;
  const before = exposedTo(play, field.scene, field.hazard);
  const swung = before.includes(foe) ? undefined : swungOnto(self, field, foe);
  const after = swung ? exposedTo(play, field.scene, swung.hazard) : [];
  if (!swung || !after.includes(foe)) return;
  play.put('areas', swung);
  tell(play, words`${self}’s fire follows ${foe}.`);
  rake(
    play,
    field.id,
    after.filter((who) => !before.includes(who)),
  );
}

export const pinningFire: Feat = minor(
  'Pinning Fire',
  'Your suppressive fire follows one foe whom you see, who escapes it only behind total cover.',
  {
    optional: true,
    brings: [trackingFire],
    onSuppressing({ play, ...bearer }) {
      const { self } = bearer;
      removeEffects(play, self, trackingFire.id);
      const foes = opponentsOf(self).filter((foe) => sees(self, foe));
      const named = choose(
        play,
        bearer,
        'Whom does the fire follow?',
        foes.map((foe) => ({ id: foe.id, label: foe.name, foe })),
      );
      if (!named) return;
      addEffect(play, self, { feature: trackingFire.id, source: named.id, ends: startOfNextTurn(self) });
      tell(play, words`${self} pins ${named.foe} down: only total cover will help.`);
    },
    onSuppressed: follow,
    onOtherStep: follow,
  },
);
