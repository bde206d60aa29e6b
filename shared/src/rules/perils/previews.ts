export { ROUNDS_IN_MINUTE } from '../creatures/durations.ts';
export { badPeril, perilsIn } from './catalogue.ts';
export { nextEventAt } from './course.ts';
export { BAR_NAMES, describePeril, describeSymptoms } from './describe.ts';
export { groundOf, perilOf, startsSecret } from './ground.ts';
export { ailmentsOf } from './record.ts';
