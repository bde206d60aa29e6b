import { resolve } from 'node:path';
import { ownCaseFiles, readCases } from './files.ts';
import { playCase } from './play.ts';

const named = process.argv.slice(2).filter((argument) => argument !== '--');
const tally = { passed: 0, failed: 0 };

function report(title, faults) {
  tally[faults.length > 0 ? 'failed' : 'passed']++;
  if (faults.length > 0) console.log([`FAIL ${title}`, ...faults].join('\n  '));
}

for (const file of named.length > 0 ? named : ownCaseFiles()) {
  try {
    // Package managers run scripts in the project's root, and say here where the user was.
    for (const written of readCases(resolve(process.env.INIT_CWD ?? '', file)))
      report(`${file}: ${written?.name}`, playCase(written));
  } catch (error) {
    report(file, [error.message]);
  }
}
console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 ? 1 : 0;
