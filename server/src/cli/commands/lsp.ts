import type { Command } from 'commander';

export function addLsp(program: Command): void {
  program
    .command('lsp')
    .description('run the language server on standard input and output')
    .option('--stdio', 'the default; some editors always pass it')
    // The server is a bundle of its own, so that other commands do not load the protocol library.
    .action(() => void require('#server'));
}
