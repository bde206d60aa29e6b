import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { checkMap } from './cli/check-map.ts';
import { printContent } from './cli/content.ts';
import { OPTIONS, settingsFrom } from './cli/options.ts';
import { serve } from './cli/serve.ts';
import { PlainError, report } from './errors.ts';

const program = new Command('setpiece').description(manifest.description).version(manifest.version);
for (const option of Object.values(OPTIONS)) program.addOption(option);
program.action(() => serve(settingsFrom(program.opts())));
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
  else report('Setpiece failed', error);
  process.exit(1);
}
