// The small packages that the rules' examples vary.
import type { ExampleFiles, Rule } from '../../rules/rule';
import { API_VERSION } from './manifest';

export const VALIDATOR: Rule['evidence'] = { basis: 'observed', source: 'the OpenTeamFormat 0.1.0 validator' };
export const SPECIFICATION: Rule['evidence'] = { basis: 'specified', source: 'OpenTeamFormat v1alpha1' };

function header(kind: string, name: string): string {
  return `apiVersion: ${API_VERSION}\nkind: ${kind}\nmetadata: { name: ${name}, displayName: Docs, description: Edits the docs. }\nspec:\n`;
}

/** `spec` is what follows the instruction. */
export function agentExample(spec = '', instruction = 'AGENTS.md'): ExampleFiles {
  return {
    'agent.yaml': `${header('OpenAgent', 'editor')}  instruction: { file: ${instruction} }\n${spec}`,
    'AGENTS.md': 'Keep each entry to one line.\n',
  };
}

export const SKILL_EXAMPLE: ExampleFiles = {
  '.agents/skills/proofread/SKILL.md': '---\nname: proofread\ndescription: Fixes spelling.\n---\n\nFix the spelling.\n',
};

export const ROOTS_SPEC = '  skills:\n    dirs: [.agents/skills]\n';

export function adapterExample(changes: ExampleFiles = {}, instruction?: string): ExampleFiles {
  const adapter = '  runtimeAdapters:\n    claude: { instructionFile: CLAUDE.md, skillsDir: .claude/skills }\n';
  return {
    ...agentExample(adapter + ROOTS_SPEC, instruction),
    ...SKILL_EXAMPLE,
    'CLAUDE.md': '@AGENTS.md\n',
    '.claude/skills': '-> ../.agents/skills',
    ...changes,
  };
}

export function teamExample({ names = ['editor'], path = 'agent.yaml', member = 'agent:editor' } = {}): ExampleFiles {
  const agents = names.map((name) => `    - { name: ${name}, path: ${path}, description: Edits drafts. }\n`).join('');
  const channel = `    - name: drafts\n      displayName: Drafts\n      description: Drafts in review.\n      members:\n        - ref: ${member}\n          role: member\n`;
  return { 'team.yaml': `${header('OpenTeam', 'docs')}  agents:\n${agents}  channels:\n${channel}`, ...agentExample() };
}
