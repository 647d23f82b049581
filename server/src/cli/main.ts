#!/usr/bin/env node
// Compiling the program is much of a small run, so the commands that start most often have bundles of their own.
if (process.argv[2] === 'check') require('#cli-check');
else if (/^lsp(?: --stdio)?$/.test(process.argv.slice(2).join(' '))) require('#server');
else require('#cli-all');
