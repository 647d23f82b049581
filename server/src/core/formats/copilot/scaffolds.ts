import type { Scaffold } from '../../scaffold/scaffold';
import {
  hookScaffold,
  instructionsScaffold,
  ruleBody,
  skillScaffold,
  sourceGlob,
  subagentBody,
} from '../../scaffold/templates';
import { writeFrontmatterDocument } from '../../syntax/frontmatter';
import { manualSkillScaffold } from '../shared/manual-skill';

export const scaffolds: Scaffold[] = [
  instructionsScaffold('.github/copilot-instructions.md'),
  {
    kind: 'rule',
    files: (request) => [
      {
        path: `.github/instructions/${request.name}.instructions.md`,
        content: writeFrontmatterDocument(
          { description: request.description, applyTo: sourceGlob(request).join(',') },
          ruleBody(request),
        ),
      },
    ],
  },
  skillScaffold('.github/skills'),
  manualSkillScaffold('.github/skills'),
  {
    kind: 'subagent',
    files: ({ name, description }) => [
      {
        path: `.github/agents/${name}.agent.md`,
        content: writeFrontmatterDocument({ name, description, tools: ['read', 'search'] }, subagentBody()),
      },
    ],
  },
  hookScaffold('.github/hooks', (script, name) => ({
    path: `.github/hooks/${name}.json`,
    entries: [
      { at: ['version'], value: 1 },
      {
        at: ['hooks', 'preToolUse'],
        items: [{ type: 'command', matcher: 'bash', bash: `./${script}`, timeoutSec: 30 }],
      },
    ],
  })),
];
