import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { checkMap } from './cli/check-map.ts';
import { printContent } from './cli/content.ts';
import { backUp, printHostLink, restore } from './cli/keeping.ts';
import { OPTIONS, type Options, settingsFrom } from './cli/options.ts';
import { serve } from './cli/serve.ts';
import { diskIsFull, isDiskFull, PlainError, report } from './errors.ts';

const program = new Command('setpiece').description(manifest.description).version(manifest.version);
for (const option of Object.values(OPTIONS)) program.addOption(option);
const settings = (): Options => settingsFrom(program.opts());
program.configureHelp({ showGlobalOptions: true }).action(() => serve(settings()));
program
  .command('backup')
  .description('save every campaign, picture and link in one file')
  .argument('[file]', 'the file to write, or a folder for it')
  .action((file?: string) => backUp(settings(), file));
program
  .command('restore')
  .description('replace all that the server holds with a backup, keeping a backup of that')
  .argument('<file>', 'a backup, made on either database')
  .action((file: string) => restore(settings(), file));
program
  .command('host-link')
  .description('print the host’s link')
  .option('--replace', 'make a new one, and shut the old')
  .action(({ replace }: { replace?: boolean }) => printHostLink(settings(), replace));
program
  .command('content')
  .description('print the catalogue of NPCs, equipment and features as JSON')
  .action(printContent);
program
  .command('check-map')
  .description('read a map as the import would, and print its grid, walls, doors and lights as JSON')
  .argument('<file>', 'a Universal VTT file, a Foundry scene or a picture')
  .action(checkMap);

try {
  await program.parseAsync();
  process.exit(0);
} catch (error) {
  if (error instanceof PlainError) console.error(error.message);
  else if (isDiskFull(error)) console.error(diskIsFull('its data').message);
  else report('Setpiece failed', error);
  process.exit(1);
}
