import { child } from '../../paths';
import { type Scaffold, type ScaffoldRequest, WRITE_HERE } from '../../scaffold/scaffold';
import { instructionsScaffold, ruleBody, skillScaffold, subagentBody } from '../../scaffold/templates';
import { writeFrontmatterDocument } from '../../syntax/frontmatter';
import { ASKED_ELSEWHERE } from './convert/vocabulary';
import { regrant } from './convert/write-agent';
import { permissionValue } from './convert/write-permissions';
import { CONFIG_NAMES, deciding, sessionPermissions } from './permissions';

function configIn({ project, root }: ScaffoldRequest): string {
  return CONFIG_NAMES.find((name) => project.files.isFile(child(root, name))) ?? 'opencode.json';
}

function plugin({ description }: ScaffoldRequest): string {
  return `// ${description.replace(/\s+/g, ' ')}
// An error that is thrown here blocks the call, and the agent sees its message.
export default async () => ({
  'tool.execute.before': async (call, { args }) => {
    // ${WRITE_HERE} Put the text that marks a call to block in place of BLOCKED_TEXT.
    if (call.tool === 'bash' && args.command.includes('BLOCKED_TEXT')) {
      throw new Error('This project does not allow that command.');
    }
  },
});
`;
}

export const scaffolds: Scaffold[] = [
  instructionsScaffold('AGENTS.md'),
  {
    kind: 'rule',
    files(request) {
      const path = `.opencode/rules/${request.name}.md`;
      return [
        { path, content: ruleBody(request).trimStart() },
        { path: configIn(request), entries: [{ at: ['instructions'], items: [path] }] },
      ];
    },
  },
  skillScaffold('.opencode/skills'),
  {
    kind: 'command',
    files: ({ name, description }) => [
      {
        path: `.opencode/commands/${name}.md`,
        content: writeFrontmatterDocument({ description }, `\n${WRITE_HERE} Write the prompt.\n\n$ARGUMENTS\n`),
      },
    ],
  },
  {
    kind: 'subagent',
    files({ project, root, name, description }) {
      const session = sessionPermissions(project, root).filter(({ path }) => project.isReported(path));
      const kept = ['read', 'grep', 'glob'].flatMap((tool) => regrant(tool, session, 'ask'));
      const permission = permissionValue([{ tool: '*', pattern: '*', action: 'deny' }, ...kept]);
      return [
        {
          path: `.opencode/agents/${name}.md`,
          content: writeFrontmatterDocument({ description, mode: 'subagent', permission }, subagentBody()),
        },
      ];
    },
  },
  {
    kind: 'settings',
    isNameless: true,
    files(request) {
      const session = sessionPermissions(request.project, request.root);
      // A new key comes last, where it would lift an earlier deny.
      const open = ASKED_ELSEWHERE.filter((tool) => deciding(session, tool, '*')?.action !== 'deny');
      const schema = { at: ['$schema'], value: 'https://opencode.ai/config.json' };
      return [
        {
          path: configIn(request),
          entries: [schema, ...open.map((tool) => ({ at: ['permission', tool], value: 'ask' }))],
        },
      ];
    },
  },
  {
    kind: 'hook',
    files: (request) => [{ path: `.opencode/plugins/${request.name}.js`, content: plugin(request) }],
  },
];
