// A rule in a sentence, for hovers.

import { escapeMarkdown, inlineCode } from '../../../features/markup';
import { child } from '../../../paths';
import { leadingWords, matchesCommand, matchesHost } from '../../../permissions/match';
import { basesOf, gitignoreLine } from '../../../permissions/path-match';
import type { CommandPattern, PathPattern, PermissionRule } from '../../../permissions/rule';
import type { AgentFile } from '../../../project/agent-file';
import { listOf } from '../../../words';
import { startFolderOf } from '../folders';
import { type ToolAction, toolNamed } from '../tools';
import { faultsIn } from './faults';
import type { Site } from './sites';

const VERBS = { allow: 'Allows', ask: 'Asks before', deny: 'Denies' } as const;

const ACTIONS: Record<ToolAction, string> = {
  read: 'read a file',
  write: 'create a file',
  edit: 'edit a file',
  search: 'search file contents',
  'find-files': 'find files by name',
  shell: 'run a shell command',
  fetch: 'fetch a URL',
  'web-search': 'search the web',
  skill: 'invoke a skill',
  delegate: 'dispatch a subagent',
  todo: 'track tasks',
  background: 'manage background work',
  'ask-user': 'ask the user',
  mcp: 'use an MCP server',
  session: 'manage the session',
};

/** Only examples that the matcher confirms are shown. */
function examples(matches: (text: string) => boolean, hits: string[], misses: string[]): string[] {
  const [hit, miss] = [hits.find(matches), misses.find((text) => !matches(text))];
  return [hit && `Matches ${inlineCode(hit)}`, miss && `Does not match ${inlineCode(miss)}`].flatMap((line) =>
    line ? `- ${line}` : [],
  );
}

function command(pattern: CommandPattern): [string, string[]] {
  const matches = (text: string): boolean => matchesCommand(pattern, text);
  const words = leadingWords(pattern);
  if (words !== undefined) {
    const longer = / run \S+$/.test(words) ? `${words}:other` : `${words}-other`;
    return [
      `the command ${inlineCode(words)}, alone or with any arguments`,
      examples(matches, [`${words} --help`], [longer]),
    ];
  }
  if (pattern.match !== 'wildcard')
    return [`exactly the command ${inlineCode(pattern.text)}`, examples(matches, [], [`${pattern.text} --help`])];
  const filled = pattern.pieces.join('a b');
  const misses = [`${filled} --help`, `./${filled}`, pattern.pieces.join('').slice(0, -1)];
  return [
    `commands like ${inlineCode(pattern.text)}, where \`*\` is any text, spaces included`,
    examples(matches, [filled], misses),
  ];
}

function path(file: AgentFile, { rule, source }: Site, pattern: PathPattern): [string, string[]] {
  const { project } = file;
  const [base = ''] = basesOf(pattern, rule.list, source, {
    start: startFolderOf(file),
    home: project.host.home,
    extra: [],
  });
  const floats = !gitignoreLine(pattern, rule.list).slice(0, -1).includes('/') && !pattern.glob.startsWith('**');
  const isEverywhere = pattern.anchor === 'start' && source.scope === 'user';
  const resolved = child(isEverywhere ? '<project>' : base, (floats ? '**/' : '') + pattern.glob);
  const isRead = rule.tool === 'Read';
  const notes = [
    floats && 'It matches at any depth; a leading `/` would tie it to the top.',
    rule.list === 'deny' &&
      isRead &&
      'Editing is denied there too. Programs that open the file themselves are not stopped.',
    rule.list === 'allow' &&
      !isRead &&
      'Reading is allowed there too. Protected paths such as `.git` and `.claude` still ask.',
  ];
  const access = isRead ? 'reading and searching' : 'editing and writing';
  const action = pattern.isNegated ? 'the earlier patterns of this list, except for' : access;
  return [`${action} ${inlineCode(resolved)}`, notes.flatMap((note) => (note ? `- ${note}` : []))];
}

function wholeTool({ tool, mcp, list }: PermissionRule): string {
  if (mcp && !mcp.server.includes('*') && (mcp.tool ?? '*') === '*')
    return `every tool of the MCP server ${inlineCode(mcp.server)}`;
  if (tool.includes('*')) return `every tool whose name is like ${inlineCode(tool)}`;
  if (mcp) return `the tool ${inlineCode(mcp.tool ?? '')} of the MCP server ${inlineCode(mcp.server)}`;
  const reach = list === 'allow' && /^(Read|Edit|Write)$/.test(tool) ? ', even outside the project' : '';
  return `every use of ${inlineCode(tool)}${reach}`;
}

function subject(file: AgentFile, site: Site): [string, string[]] {
  const { pattern, tool } = site.rule;
  switch (pattern.kind) {
    case 'any':
      return [
        wholeTool(site.rule),
        tool === 'Edit' ? ['- A bare name is one tool: `Write` needs a rule of its own.'] : [],
      ];
    case 'inside':
      return [`${inlineCode(tool)} inside the working directories`, []];
    case 'command':
      return command(pattern);
    case 'path':
      return path(file, site, pattern);
    case 'domain': {
      const [host, matches] = [
        pattern.host.replaceAll('*', 'www'),
        (url: string): boolean => matchesHost(pattern.host, url.slice(8, -1)),
      ];
      const urls = (...hosts: string[]): string[] => hosts.map((each) => `https://${each}/`);
      if (pattern.host === '*') return ['fetching from any host', []];
      return [
        `fetching from ${inlineCode(pattern.host)}, on any port and path`,
        examples(matches, urls(host), urls(`www.${host}`, host.slice(4))),
      ];
    }
    case 'agent':
      return [`starting the subagent ${inlineCode(pattern.name)}`, []];
    case 'skill':
      return [
        `${pattern.isPrefix ? 'every skill whose name starts with' : 'the skill'} ${inlineCode(pattern.name)}, with any arguments`,
        [],
      ];
    case 'parameter':
      return [`calls to ${inlineCode(tool)} whose ${inlineCode(pattern.name)} is ${inlineCode(pattern.value)}`, []];
    case 'other':
      return [`what ${inlineCode(tool)} makes of ${inlineCode(pattern.text)}`, []];
  }
}

/** Markdown. */
export function explainRule(file: AgentFile, site: Site): string {
  const { list } = site.rule;
  const fault = faultsIn(file).get(site);
  if (fault) return `**${fault.state === 'skipped' ? 'Skipped' : 'Dead'}**: ${escapeMarkdown(fault.reason)}.`;
  const [what, notes] = subject(file, site);
  const during = site.source.scope === 'frontmatter' ? `, while this ${file.kind.role} runs` : '';
  return [`**${VERBS[list]}** ${what}${during}.`, notes.join('\n')].filter(Boolean).join('\n\n');
}

/** Markdown; undefined for a name that is no built-in tool. */
export function explainTool(name: string): string | undefined {
  const tool = toolNamed(name);
  if (!tool) return undefined;
  const facts = [
    `Action: ${ACTIONS[tool.action]}.`,
    tool.older && `Older name${tool.older.length > 1 ? 's' : ''}: ${listOf(tool.older.map(inlineCode), 'and')}.`,
    tool.availability === 'optional' && 'Not offered by default.',
    tool.successor && `Removed; use ${inlineCode(tool.successor)}.`,
  ];
  return `**${tool.name}**: ${tool.description}\n\n${facts.filter(Boolean).join(' ')}`;
}
