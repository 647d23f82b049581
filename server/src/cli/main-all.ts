import { addCheck } from './commands/check';
import { addContext } from './commands/context';
import { addConvert } from './commands/convert';
import { addLsp } from './commands/lsp';
import { addNew } from './commands/new';
import { addPermit } from './commands/permit';
import { addRules } from './commands/rules';
import { run } from './run';

run([addCheck, addContext, addPermit, addConvert, addNew, addRules, addLsp]);
