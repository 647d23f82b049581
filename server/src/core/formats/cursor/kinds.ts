import { child, dirname, stem } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Project } from '../../project/project';
import type { Declaration } from '../../project/symbols';
import type { Outcome } from '../../schema/schema';
import { jsonWithComments, plainText } from '../../syntax/dialects';
import { plainValue } from '../../syntax/tree';
import type { Place } from '../format';
import { below, firstOf, frontmatterText, inScope, inside, named, onlyAt, placeAt } from '../places';
import { instructionsNamed } from '../shared/instruction-places';
import { lenientFrontmatter } from '../shared/lenient-frontmatter';
import { namedByKeyOrPath } from '../shared/names';
import type { IgnoredGuard, KindWithTraits } from '../shared/rules/traits';
import { serverDeclarations } from '../shared/servers';
import { isCompanion, isMentioned, straySkillIn } from '../shared/strays';
import { skillNamedByKey, skillsIn } from '../skill-places';
import { marketplace, plugin } from './plugins';

const MARKDOWN = ['.md'];
const KEYS_LOST: Outcome = { severity: 'warning', effect: 'Cursor may not see these keys' };

const json = {
  extensions: ['.json'],
  dialect: jsonWithComments,
  onSyntaxError: { severity: 'warning', effect: 'Cursor may ignore this file' },
} satisfies Partial<KindWithTraits>;

function strayRule(path: string, project: Project): Place | undefined {
  const found = below(path, '.cursor/rules');
  if (!found || found.root === project.host.home) return undefined;
  if (!/^(?:globs|alwaysApply|paths):/m.test(frontmatterText(path, project) ?? '')) {
    const rules = project.files.list(dirname(path)).filter(({ name }) => name.endsWith('.mdc'));
    const readers = ['AGENTS.md', 'CLAUDE.md', ...rules.map(({ name }) => `.cursor/rules/${name}`)];
    if (isCompanion(path) || found.rest.includes('/') || isMentioned(path, found.root, readers, project))
      return undefined;
  }
  const belongsAt = child(dirname(path), `${stem(path)}.mdc`);
  // Some versions have documented a folder with a RULE.md for each rule.
  const highestSeverity = path.endsWith('/RULE.md') ? 'info' : undefined;
  return { ...placeAt(found.root, project), neverLoaded: 'a rule must end in .mdc', belongsAt, highestSeverity };
}

function guards(severity: IgnoredGuard['severity']): Record<string, IgnoredGuard> {
  const guard: IgnoredGuard = {
    effect: 'the subagent gets every tool',
    advice: 'Its only limit is "readonly: true".',
    isCovered: (file) => plainValue(file.node('readonly')) === true,
    severity,
  };
  return { tools: guard, disallowedTools: guard };
}

function agentName(file: AgentFile): Declaration[] {
  return file.data.range ? namedByKeyOrPath(file, 'subagent', stem(file.path)) : [];
}

const inRoot = instructionsNamed('CLAUDE.md', 'guest');

export const kinds: readonly KindWithTraits[] = [
  {
    id: 'cursor/instructions',
    role: 'instructions',
    extensions: [...MARKDOWN, ''],
    locate: firstOf(
      named(['.cursorrules']),
      instructionsNamed('AGENTS.md', 'shared'),
      onlyAt(inRoot.landmarks, (path, project) => (dirname(path) === project.root ? inRoot(path, project) : undefined)),
    ),
    dialect: plainText,
  },
  {
    id: 'cursor/rule',
    role: 'rule',
    extensions: ['.mdc'],
    locate: inScope('project', inside('.cursor/rules')),
    dialect: lenientFrontmatter,
    schema: 'cursor/rule',
    onLostFrontmatter: KEYS_LOST,
  },
  {
    id: 'cursor/skill',
    role: 'skill',
    extensions: MARKDOWN,
    locate: skillsIn('.cursor/skills', { depth: Infinity }),
    dialect: lenientFrontmatter,
    schema: 'cursor/skill',
    onLostFrontmatter: KEYS_LOST,
    declarations: skillNamedByKey,
    strictSkillName: { reader: 'Cursor', effect: 'may skip the skill' },
  },
  {
    id: 'cursor/guest-skill',
    role: 'skill',
    extensions: MARKDOWN,
    locate: firstOf(
      skillsIn('.agents/skills', { standing: 'shared', depth: Infinity }),
      skillsIn('.claude/skills', { standing: 'guest', depth: Infinity }),
      skillsIn('.codex/skills', { standing: 'guest', depth: Infinity }),
    ),
    dialect: lenientFrontmatter,
    declarations: skillNamedByKey,
  },
  {
    id: 'cursor/command',
    role: 'command',
    extensions: MARKDOWN,
    locate: inside('.cursor/commands'),
    dialect: plainText,
    literalPlaceholders: {
      arguments: { severity: 'info' },
      shell: { severity: 'info' },
      variable: { severity: 'info' },
    },
    declarations: ({ path }) => [{ symbol: 'command', name: stem(path), carriedBy: 'file' }],
  },
  {
    id: 'cursor/agent',
    role: 'subagent',
    extensions: MARKDOWN,
    locate: inside('.cursor/agents'),
    dialect: lenientFrontmatter,
    schema: 'cursor/agent',
    onLostFrontmatter: KEYS_LOST,
    ignoredGuards: guards('warning'),
    declarations: agentName,
  },
  {
    id: 'cursor/guest-agent',
    role: 'subagent',
    extensions: MARKDOWN,
    locate: firstOf(inside('.claude/agents', undefined, 'guest'), inside('.codex/agents', undefined, 'guest')),
    dialect: lenientFrontmatter,
    ignoredGuards: guards('info'),
    declarations: agentName,
  },
  {
    ...json,
    id: 'cursor/hooks',
    role: 'hooks',
    locate: named(['.cursor/hooks.json']),
    schema: 'cursor/hooks',
    hasHooks: true,
    alsoRunsClaudeHooks: true,
  },
  {
    ...json,
    id: 'cursor/mcp',
    role: 'mcp',
    locate: named(['.cursor/mcp.json']),
    schema: 'cursor/mcp',
    declarations: serverDeclarations,
    servers: {
      key: 'mcpServers',
      foreignVariables: {
        pattern: /\$\{([A-Z_][A-Z\d_]*)(?::-[^}]*)?\}/g,
        spell: (name) => `\${env:${name}}`,
        effect: 'Cursor documents no such variable, and may pass it on as it is',
        severity: 'info',
      },
    },
  },
  {
    ...json,
    id: 'cursor/cli',
    role: 'settings',
    locate: firstOf(
      inScope('project', named(['.cursor/cli.json'])),
      inScope('user', named(['.cursor/cli-config.json'])),
    ),
    schema: 'cursor/cli',
  },
  {
    ...json,
    id: 'cursor/permissions',
    role: 'settings',
    locate: named(['.cursor/permissions.json']),
    schema: 'cursor/permissions',
  },
  {
    id: 'cursor/guest-settings',
    role: 'settings',
    extensions: ['.json'],
    locate: named(['.claude/settings.json', '.claude/settings.local.json'], 'guest'),
    dialect: jsonWithComments,
  },
  {
    id: 'cursor/ignore',
    role: 'other',
    extensions: [''],
    locate: named(['.cursorignore'], 'shared'),
    dialect: plainText,
  },
  plugin,
  marketplace,
  {
    id: 'cursor/misplaced',
    role: 'other',
    extensions: MARKDOWN,
    locate: onlyAt(
      ['.cursor'],
      (path, project) => straySkillIn(path, project, ['.cursor/skills']) ?? strayRule(path, project),
    ),
    dialect: plainText,
  },
];
