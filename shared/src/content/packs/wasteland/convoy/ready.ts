import type { CommandOf } from '../../../../model/index.ts';

/** The pack does not import this, so that no player's browser loads it. */
export const READY_CONVOY: CommandOf<'stage-convoy'> = {
  do: 'stage-convoy',
  name: 'The salt road',
  columns: 28,
  rows: 15,
  rolling: { pace: 'high', surface: 'highway' },
  cars: [
    { vehicle: 'convoy-pickup-truck', name: 'Old Faithful', at: [14, 6], crew: [] },
    { vehicle: 'convoy-dune-buggy', name: 'Spiked buggy', at: [10, 10], crew: ['warcar-driver', 'grease-monkey'] },
    { vehicle: 'convoy-car', name: 'Gun car', at: [7, 5], crew: ['warcar-driver', 'fanatical-warboy'] },
    { vehicle: 'convoy-motorcycle', name: 'Outrider', at: [12, 2], crew: ['fearful-slave'] },
  ],
};
