import { ChartColumn } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Button, Dialog, IconButton, onDemand } from '../ui/index.ts';
import { showForecast, useForecasting } from './store.ts';

const Panel = onDemand(async () => (await import('./Panel.tsx')).Panel);

/** Forecasts the scene that the GM has open. It can go anywhere among the GM's tools, since the rail holds the dialog. */
export function ForecastButton(button: Omit<ComponentProps<typeof Button>, 'onClick'>): ReactElement {
  return (
    <Button {...button} onClick={() => showForecast(true)}>
      <ChartColumn size={16} /> Forecast
    </Button>
  );
}

/** The button on the GM's rail, and the dialog. */
export function ForecastTool(): ReactElement {
  const isOpen = useForecasting((forecasting) => forecasting.isOpen);
  const trigger = (
    <IconButton label="Forecast" tooltip="Forecast this fight or chase" tooltipSide="right">
      <ChartColumn />
    </IconButton>
  );
  return (
    <Dialog title="Forecast" width={860} open={isOpen} onOpenChange={showForecast} trigger={trigger}>
      <Panel />
    </Dialog>
  );
}
