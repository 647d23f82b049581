#!/usr/bin/env node
// Compiling the program is much of a small run, so the command that hooks and CI repeat has a bundle of its own.
if (process.argv[2] === 'check') require('#cli-check');
else require('#cli-all');
