import { addCheck } from './commands/check';
import { run } from './run';

run([addCheck]);
