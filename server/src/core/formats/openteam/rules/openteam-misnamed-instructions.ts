import { child } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { rangeInString } from '../../../syntax/tree';
import { quote } from '../../../words';
import { adapterExample, VALIDATOR } from '../examples';
import { AGENT_KIND, INSTRUCTIONS, pathsOf } from '../manifest';

export const openteamMisnamedInstructions: Rule = {
  id: 'openteam-misnamed-instructions',
  severity: 'warning',
  summary: 'An OpenTeam package with a Claude adapter keeps its instructions in a file other than AGENTS.md.',
  reason:
    'The adapter must import `@AGENTS.md` whatever `instruction.file` says, so Claude Code and the other runtimes end ' +
    'up with different instructions. Rename the file to `AGENTS.md`.',
  evidence: VALIDATOR,
  kinds: [AGENT_KIND],
  examples: { wrong: adapterExample({ 'PROMPT.md': 'Be brief.\n' }, 'PROMPT.md'), right: adapterExample() },
  check(file, report) {
    const { files } = file.project;
    const [instruction] = pathsOf(file, 'instruction');
    if (!instruction || pathsOf(file, 'adapter').length === 0 || !files.isFile(instruction.target)) return;
    if (files.unlinked(instruction.target) === files.unlinked(child(file.place.root, INSTRUCTIONS))) return;
    report({
      range: rangeInString(file.text, instruction.node),
      message: `OpenTeam makes the Claude adapter import @${INSTRUCTIONS}, but the agent's instructions are in ${quote(instruction.node.value)}.`,
    });
  },
};
