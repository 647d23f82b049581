import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { messageOf, Refusal } from '../core/errors';
import { EXIT, plain, write } from './terminal';

/** Runs the process's command line, which may name any of the given commands. */
export function run(commands: readonly ((program: Command) => void)[]): void {
  const program = new Command('agentwright')
    .description('Shows what AI-agent runtimes will really do with your files.')
    .version(version)
    .configureOutput({ writeOut: write })
    .exitOverride();
  for (const add of commands) add(program);

  try {
    program.parse();
  } catch (error) {
    const isUsage = error instanceof CommanderError;
    const detail = error instanceof Refusal ? error.message : ((error as Error).stack ?? messageOf(error));
    if (!isUsage) process.stderr.write(`agentwright: ${plain(detail)}\n`);
    process.exitCode = isUsage && error.exitCode === 0 ? EXIT.done : EXIT.failed;
  }
}
