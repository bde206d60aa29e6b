import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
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

try {
  await program.parseAsync();
  process.exit(0);
} catch (error) {
  if (error instanceof PlainError) console.error(error.message);
  else report('Setpiece failed', error);
  process.exit(1);
}
