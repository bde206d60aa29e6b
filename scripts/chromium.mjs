import { findProgram } from './run.mjs';

/** The system's own browser, since Playwright's download is large and often blocked. */
export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'Chromium', 'Google Chrome', 'chrome'];
  const folders = [
    '/Applications/Chromium.app/Contents/MacOS',
    '/Applications/Google Chrome.app/Contents/MacOS',
    'C:\\Program Files\\Google\\Chrome\\Application',
  ];
  return process.env.CHROMIUM || findProgram(names, folders);
}
