#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { messageOf, Refusal } from '../core/errors';
import { addCheck } from './commands/check';
import { addContext } from './commands/context';
import { addConvert } from './commands/convert';
import { addLsp } from './commands/lsp';
import { addNew } from './commands/new';
import { addPermit } from './commands/permit';
import { addRules } from './commands/rules';
import { EXIT, plain } from './terminal';

const program = new Command('agentwright')
  .description('Shows what AI-agent runtimes will really do with your files.')
  .version(version)
  .exitOverride();

addCheck(program);
addContext(program);
addPermit(program);
addConvert(program);
addNew(program);
addRules(program);
addLsp(program);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? undefined : EXIT.failed),
);

try {
  program.parse();
} catch (error) {
  const isUsage = error instanceof CommanderError;
  const detail = error instanceof Refusal ? error.message : ((error as Error).stack ?? messageOf(error));
  if (!isUsage) process.stderr.write(`agentwright: ${plain(detail)}\n`);
  process.exitCode = isUsage && error.exitCode === 0 ? EXIT.done : EXIT.failed;
}
