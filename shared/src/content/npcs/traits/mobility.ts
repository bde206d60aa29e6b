import { straddlesWall } from '../../../geometry/steps.ts';
import { layCloud } from '../../../rules/areas/templates.ts';
import { forMinutes } from '../../../rules/creatures/durations.ts';
import { groundFor } from '../../../rules/movement/footing.ts';
import { isUnderwater } from '../../../rules/movement/modes.ts';
import { enter } from '../../../rules/movement/walking.ts';
import { unless } from '../../../rules/rule.ts';
import { needsMap } from '../../../rules/space/battlefield.ts';
import { offTheMap, spaceOf, terrainAround } from '../../../rules/space/scene.ts';
import { noticeHiders } from '../../../rules/turns/hiding.ts';
import { markForTurn } from '../../common/steps.ts';
import { borrowed, effect, figured, leftToGm, type Trait, trait } from './define.ts';

export const parkour = borrowed('Parkour', 'Rough ground, climbing and swimming cost it nothing extra.', {
  ignoresDifficultGround: true,
  naturalModes: ['climb', 'swim'],
});

export const flyby = trait('Flyby', 'Flying away provokes no opportunity attack.', { unprovoking: 'flying' });

export const spiderClimb = leftToGm('Spider Climb', 'Climbs anything, ceilings too. The GM asks for no check.');

export const toTheNest = trait('To the Nest', 'Drags anyone Medium or smaller at full speed.', {
  dragsFreely: 'medium',
});

export const swimTraining = trait('Swim Training', 'Holds its breath twice as long, and swims at full speed.', {
  naturalModes: ['swim'],
  holdsBreath: (minutes) => minutes * 2,
});

export const amphibious = trait('Amphibious', 'At home in air and water.', { breathes: 'water' });

export const waterBreathing = trait('Water Breathing', 'Breathes only water.', { breathes: 'only-water' });

export const holdBreath = (minutes: number): Trait =>
  figured([minutes], trait('Hold Breath', `One breath lasts it ${minutes} minutes.`, { holdsBreath: () => minutes }));

export const sideStep = (feet: number): Trait =>
  figured(
    [feet],
    trait('Side Step', `Its dive for cover goes ${feet} ft at most, and leaves it standing.`, {
      dives: { feet, staysUp: true },
    }),
  );

export const hover = trait('Hover', 'A dive for cover leaves it in the air.', { dives: { staysUp: true } });

export const amorphousForm = leftToGm(
  'Amorphous Form',
  'Never Prone, and dives 5 ft at most. The GM lets it ooze through a 6-inch gap.',
  { immuneTo: ['prone'], dives: { feet: 5 } },
);

export const teleport = trait('Teleport', 'An action puts it anywhere within 120 ft, whatever lies between.', {
  use: {
    cost: 'action',
    target: { is: 'square', range: 120 },
    check({ self, square: at = self.now.at }) {
      const { span } = spaceOf(self);
      return (
        needsMap(self) ??
        offTheMap(self.world, self.now.scene, { at, span }) ??
        unless(
          !groundFor(self).occupant(at) && !straddlesWall(terrainAround(self), at, span),
          'There is no room there.',
        )
      );
    },
    run({ play, self, square = self.now.at }) {
      enter(play, self, square);
      noticeHiders(play, self.now.scene);
    },
  },
});

const jetting = effect('Jetting Away', 'Can dash as a bonus action this turn.', { quick: ['dash'] });

export const inkCloud = trait(
  'Ink Cloud',
  'Under water, once between rests: nobody sees through the 20 ft around it for a minute, and it can dash as a bonus action.',
  {
    brings: [jetting],
    uses: { count: 1, per: 'short-rest' },
    use: {
      cost: 'action',
      check: ({ self }) => unless(isUnderwater(self), 'Ink spreads only under water.'),
      run({ play, self }) {
        const { scene, at: centre } = self.now;
        layCloud(play, { is: 'smoke', scene, centre, radius: 20, ends: forMinutes(self, 1) });
        markForTurn(play, self, jetting.id, undefined);
      },
    },
  },
);
