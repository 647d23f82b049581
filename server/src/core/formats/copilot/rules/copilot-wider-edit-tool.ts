import type { Rule } from '../../../rules/rule';
import { OBSERVED } from '../evidence';
import { listedTools } from '../tools';

export const copilotWiderEditTool: Rule = {
  id: 'copilot-wider-edit-tool',
  severity: 'info',
  summary: 'An agent lists only one of `Write` and `Edit`, and Copilot grants both.',
  reason: 'Each of the two names stands for `create` and `edit` together. `create` alone keeps an agent to new files.',
  evidence: OBSERVED,
  kinds: ['copilot/agent', 'copilot/guest-agent'],
  examples: {
    wrong: { '.github/agents/notes.agent.md': '---\ndescription: Writes notes.\ntools: Read, Write\n---\n\nWrite.\n' },
    right: { '.github/agents/notes.agent.md': '---\ndescription: Writes notes.\ntools: Read, create\n---\n\nWrite.\n' },
  },
  check(file, report) {
    const [only, ...others] = listedTools(file).filter(({ name }) => /^(?:Write|Edit|MultiEdit|edit)$/.test(name));
    if (!only || others.length > 0 || only.name === 'edit') return;
    report({
      range: only.range,
      message: `Copilot takes "${only.name}" as leave both to create files and to change them.`,
    });
  },
};
