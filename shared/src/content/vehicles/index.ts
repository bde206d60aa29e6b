import { VehicleBlock } from '../../model/records/vehicle.ts';
import catalogue from './vehicles.json';

export const vehicles: VehicleBlock[] = catalogue.map((entry) => VehicleBlock.parse(entry));
