import type { System } from '../../engine/packs.ts';
import { definePeril, span } from './define.ts';

const hazard = definePeril('hazard');

export const hungerAndThirst: System = {
  id: 'hunger-and-thirst',
  name: 'Hunger and thirst',
  summary: 'Say beside the clock who goes without food or water, and Exhaustion follows as the days pass.',
  perils: [
    hazard('Hunger', {
      trigger: { text: 'Less than a pound of food a day.' },
      effect: {
        stages: [
          { symptoms: { text: 'Nothing to eat.' } },
          { after: { ...span(3, 'day'), hardy: true }, symptoms: { text: 'Starving.', keepsExhaustion: 6 } },
        ],
        bouts: [{ every: span(1, 'day'), fromStage: 2, harm: { exhaustion: 1 } }],
      },
      resolution: { text: 'A proper meal ends it.' },
    }),
    hazard('Thirst', {
      trigger: { text: 'Less than half a gallon of water a day.' },
      effect: {
        stages: [{ symptoms: { text: 'Nothing to drink.', keepsExhaustion: 6 } }],
        bouts: [{ every: span(1, 'day'), roll: { skill: 'endurance', dc: 15 }, harm: { exhaustion: 1 } }],
      },
      resolution: { text: 'Water ends it.' },
    }),
  ],
};
