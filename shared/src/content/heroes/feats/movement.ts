import type { Feat } from '../../../engine/careers.ts';
import { advantage, bonus, ignoring } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import { underFire } from '../../../rules/areas/suppression.ts';
import { figureOf } from '../../../rules/creatures/figures.ts';
import { cannotMoveBy, heightOf, setBearing } from '../../../rules/movement/modes.ts';
import { unless } from '../../../rules/rule.ts';
import { moverOf } from '../../../rules/space/scene.ts';
import { isInFootChase } from '../common.ts';
import { figure, major, minor } from './define.ts';

const fastFeet = minor(
  'Fast Feet',
  '+10 ft of speed. Once you Dash, no ground is difficult that turn. Advantage on Athletics in a foot chase.',
  {
    figures: { feet: figure('Speed, in feet', 10) },
    dashesOverRoughGround: true,
    speed: (at) => bonus(figureOf(at, 'feet')),
    check: ({ self, skill }) => skill === 'athletics' && isInFootChase(self) && advantage(),
  },
);

const freeRunning = minor(
  'Free Running',
  'Climb at full speed, jump with no run-up, and hop down 15 ft onto your feet. Advantage on Acrobatics in a foot chase.',
  {
    figures: { feet: figure('Safe drop, in feet', 15) },
    naturalModes: ['climb'],
    needsNoRunUp: true,
    check: ({ self, skill }) => skill === 'acrobatics' && isInFootChase(self) && advantage(),
    useFor: (bearer) =>
      heightOf(bearer.self) > 0 &&
      moverOf(bearer.self) === bearer.self && {
        cost: 'free',
        check: ({ self }) =>
          cannotMoveBy(self, 'run') ??
          unless(
            heightOf(self) <= figureOf(bearer, 'feet'),
            `${self.name} can jump down ${figureOf(bearer, 'feet')} ft.`,
          ),
        run({ play, self }) {
          tell(play, words`${self} jumps down ${heightOf(self)} ft.`);
          underFire(play, self.now.scene, () => setBearing(play, self, 'run', 0));
        },
      },
  },
);

const tumbling = minor(
  'Tumbling',
  'Stand up for nothing, crawl at full speed, and roll through anyone’s space unslowed.',
  {
    tumbles: true,
  },
);

const guerrilla = major(
  'Guerrilla',
  'Poor visibility does not hamper you, and is enough to hide in. A ranged attack from hiding gives you away only if it hits.',
  { hiddenUntilItHits: true, attack: () => ignoring('poor-visibility'), check: () => ignoring('poor-visibility') },
);

const defensiveDriving = minor(
  'Defensive Driving',
  'Advantage on Vehicles to avoid a crash. Your vehicle has +2 Constitution, and advantage on its saves against complications.',
  {
    figures: { con: figure('Vehicle’s Constitution', 2, 10) },
    check: ({ purpose, skill }) => purpose === 'crash' && skill === 'vehicles' && advantage(),
    tuning: (at) => at.ability === 'con' && bonus(figureOf(at, 'con')),
    vehicleSave: ({ purpose }) => purpose === 'complication' && advantage(),
  },
);

const racer = minor(
  'Racer',
  'Your vehicle has +2 Strength and +2 Dexterity. Advantage on Vehicles against complications.',
  {
    figures: { str: figure('Vehicle’s Strength', 2, 10), dex: figure('Vehicle’s Dexterity', 2, 10) },
    check: ({ purpose, skill }) => purpose === 'complication' && skill === 'vehicles' && advantage(),
    tuning: (at) => at.ability !== 'con' && bonus(figureOf(at, at.ability)),
  },
);

export const movementFeats: Feat[] = [fastFeet, freeRunning, tumbling, guerrilla, defensiveDriving, racer];
