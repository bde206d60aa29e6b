import type { Id, Square } from '@setpiece/shared';
import { create } from 'zustand';

interface Forecasting {
  isOpen: boolean;
  /** By scene, where a party that is elsewhere would come in. */
  entrances: Record<Id, Square>;
}

export const useForecasting = create<Forecasting>(() => ({ isOpen: false, entrances: {} }));

export const showForecast = (isOpen: boolean): void => useForecasting.setState({ isOpen });
