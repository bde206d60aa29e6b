import { pino } from 'pino';

export const LOG_LEVELS = ['error', 'warn', 'info'] as const;

/**
 * One JSON object a line, on standard error. Give it ids and route patterns, and never an address, a header or a
 * command: those hold secrets. The console is its way out because it survives a full disk and a closed pipe.
 */
export const logger = pino(
  { level: 'warn', timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
  { write: (line) => console.error(line.trimEnd()) },
);
