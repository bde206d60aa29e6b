import type { Feature } from '../engine/features/feature.ts';
import type { Rules } from '../engine/rule.ts';
import type { CreatureCommand, GmCommand, PackVerb } from '../model/index.ts';
import { deviceRules, plantingRules } from './areas/devices.ts';
import { explosiveRules } from './areas/explosives.ts';
import { suppressionRules } from './areas/suppression.ts';
import { templateRules } from './areas/templates.ts';
import { attackRules } from './attacks/attack-action.ts';
import { properties } from './attacks/properties.ts';
import { restraintRules } from './attacks/restraints.ts';
import { smashRules } from './attacks/smash.ts';
import { specialAttackRules } from './attacks/special-attacks.ts';
import { chaseEffects } from './chase/effects.ts';
import { chaseRules, runnerRules } from './chase/index.ts';
import { conditions } from './creatures/conditions.ts';
import { featureRules } from './creatures/uses.ts';
import { spareRules } from './desk/ammunition.ts';
import { clockRules } from './desk/clock.ts';
import { inspiredRules, inspiringRules } from './desk/inspiration.ts';
import { optionRules } from './desk/options.ts';
import { procedureRules } from './desk/procedures/index.ts';
import { travelRules } from './desk/travel.ts';
import { editorRules } from './editor/editor.ts';
import { quirkRules } from './encounters/quirks.ts';
import { gearRules } from './gear/handling.ts';
import { copyRules } from './gm/copies.ts';
import { creatureEdits, sceneEdits } from './gm/edits.ts';
import { answeringRules, grantedReroll, requestRules } from './gm/requests.ts';
import { rosterRules } from './gm/roster.ts';
import { mendingRules, wearingRules } from './harm/armor.ts';
import { breathEffects, breathRules } from './harm/breath.ts';
import { firstAidRules, treatedForPoison } from './harm/first-aid.ts';
import { healingRules, secondWind } from './harm/healing.ts';
import { restRules } from './harm/rest.ts';
import { importRules } from './heroes/files.ts';
import { inventoryRules } from './heroes/inventory.ts';
import { buildRules } from './heroes/making.ts';
import { adjustingRules, sheetRules } from './heroes/sheet-edits.ts';
import { libraryRules } from './library/importing.ts';
import { forcedRules } from './movement/forced.ts';
import { fallingRules, heightRules } from './movement/height.ts';
import { jumpingRules } from './movement/jumping.ts';
import { mountRules } from './movement/mounts.ts';
import { shiftRules, statingRules } from './movement/shifting.ts';
import { movementRules } from './movement/walking.ts';
import { perilRules } from './perils/commands.ts';
import { perilFeatures } from './perils/features.ts';
import { placingRules, trapRules } from './perils/traps.ts';
import { pictureRules } from './pictures/pictures.ts';
import { prepRules } from './prep/commands.ts';
import type { CreatureRules, GmRules } from './rule.ts';
import { fogRules } from './sight/fog.ts';
import { doorEdits, doorRules } from './space/doors.ts';
import { actionEffects, actionRules } from './turns/actions.ts';
import { combatRules, turnRules } from './turns/combat.ts';
import { freeToMove } from './turns/grants.ts';
import { hidingRules } from './turns/hiding.ts';
import { delayRules, initiativeRules } from './turns/initiative.ts';
import { garageRules, vehicleFeatures, vehicleRules } from './vehicles/index.ts';

const CREATURE_RULES: CreatureRules<Exclude<CreatureCommand['do'], PackVerb>> = {
  ...movementRules,
  ...doorRules,
  ...heightRules,
  ...jumpingRules,
  ...shiftRules,
  ...mountRules,
  ...attackRules,
  ...smashRules,
  ...restraintRules,
  ...plantingRules,
  ...trapRules,
  ...firstAidRules,
  ...wearingRules,
  ...answeringRules,
  ...inspiredRules,
  ...specialAttackRules,
  ...explosiveRules,
  ...suppressionRules,
  ...actionRules,
  ...hidingRules,
  ...healingRules,
  ...gearRules,
  ...featureRules,
  ...sheetRules,
  ...inventoryRules,
  ...delayRules,
  ...turnRules,
  ...runnerRules,
  ...vehicleRules,
};

const GM_RULES: GmRules<Exclude<GmCommand['do'], PackVerb>> = {
  ...initiativeRules,
  ...combatRules,
  ...rosterRules,
  ...buildRules,
  ...creatureEdits,
  ...sceneEdits,
  ...doorEdits,
  ...restRules,
  ...requestRules,
  ...procedureRules,
  ...travelRules,
  ...inspiringRules,
  ...spareRules,
  ...copyRules,
  ...libraryRules,
  ...quirkRules,
  ...adjustingRules,
  ...importRules,
  ...mendingRules,
  ...fallingRules,
  ...forcedRules,
  ...breathRules,
  ...statingRules,
  ...templateRules,
  ...deviceRules,
  ...perilRules,
  ...placingRules,
  ...editorRules,
  ...pictureRules,
  ...prepRules,
  ...fogRules,
  ...chaseRules,
  ...garageRules,
  ...clockRules,
  ...optionRules,
};

/** The features that the rules themselves name. Content adds its own to these. */
export const coreFeatures: Feature[] = [
  ...conditions,
  ...actionEffects,
  ...breathEffects,
  ...perilFeatures,
  ...properties,
  ...chaseEffects,
  ...vehicleFeatures,
  freeToMove,
  secondWind,
  treatedForPoison,
  grantedReroll,
];

export const CORE_RULES: Partial<Rules> = { ...CREATURE_RULES, ...GM_RULES };
