import type { Completion } from '../../../features/assistant';
import { type Cursor, cursorAt } from '../../../features/cursor';
import { completePath } from '../../../features/path-completion';
import { child } from '../../../paths';
import { splitToolList } from '../../../permissions/tool-list';
import type { AgentFile } from '../../../project/agent-file';
import { visibleNames } from '../../../project/visible-names';
import { strictJson } from '../../../syntax/dialects';
import { entriesOf, isString, nodeAt } from '../../../syntax/tree';
import { type Range, span } from '../../../text';
import { startFolderOf, userFolder } from '../folders';
import { builtIn } from '../skills/named-things';
import { currentToolName, knownToolNames, mcpServerInToolName, toolNamed } from '../tools';
import { explainTool } from './explain';
import { isSubagent, LISTS, listKeys, SETTINGS_KIND } from './sites';

const LOCK_FILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' };

const COMMON_COMMANDS = ['git add *', 'git commit *', 'git push *', 'gh pr view *'];
const TAKES_CONTENT: Record<string, string> = {
  Bash: 'command',
  Read: 'path',
  Edit: 'path',
  WebFetch: 'domain',
  Agent: 'name',
  Skill: 'name',
};

function scripts(file: AgentFile, range: Range): Completion[] {
  const { files } = file.project;
  const folder = startFolderOf(file);
  const runner = Object.entries(LOCK_FILES).find(([name]) => files.isFile(child(folder, name)))?.[1] ?? 'npm';
  const manifest = files.document(child(folder, 'package.json'))?.read(strictJson).root;
  // A name that would need quoting, in the shell or in the file, is left out.
  return entriesOf(nodeAt(manifest, 'scripts'))
    .filter(({ key }) => /^[\w:.@/-]+$/.test(key))
    .map(({ key, value }) => ({
      label: `${runner} run ${key} *`,
      kind: 'value',
      range,
      detail: isString(value) ? value.value : undefined,
    }));
}

function paths(file: AgentFile, typed: string, offset: number): Completion[] {
  const anchor = /^(\/\/|\/|!)?/.exec(typed)?.[0] ?? '';
  const isUserAnchor = anchor === '/' && file.place.scope === 'user';
  const folder = isUserAnchor ? userFolder(file.project.host) : startFolderOf(file);
  const base = anchor === '//' ? '/' : folder;
  const entries = completePath(file.project, { base, typed: typed.slice(anchor.length), offset });
  const all: Completion[] = typed.endsWith('/')
    ? [{ label: '**', kind: 'value', range: span(offset), detail: 'all that is below' }]
    : [];
  const backslash = file.data.syntax === 'json' ? '\\\\' : '\\';
  return [...all, ...entries.map((each) => ({ ...each, insert: each.insert?.replace(/[[\]]/g, `${backslash}$&`) }))];
}

function content(file: AgentFile, tool: string, typed: string, offset: number, rest: number): Completion[] {
  const range = span(offset - typed.length, offset + rest);
  const offer = (labels: string[], kind: Completion['kind']): Completion[] =>
    labels.map((label) => ({ label, kind, range }));
  if (tool === 'Bash') return [...scripts(file, range), ...offer(COMMON_COMMANDS, 'value')];
  if (tool === 'Read' || tool === 'Edit') return paths(file, typed, offset);
  if (tool === 'Agent')
    return offer([...new Set([...visibleNames(file, ['subagent']), ...builtIn('builtInAgents')])], 'name');
  if (tool === 'Skill') return offer(visibleNames(file, ['skill', 'command']), 'name');
  return tool === 'WebFetch' && !typed.startsWith('domain:') ? offer(['domain:'], 'value') : [];
}

function tools(file: AgentFile, range: Range, cursor: Cursor): Completion[] {
  const needsQuotes = file.data.syntax === 'json' && !cursor.isQuoted;
  const written = (text: string): string => (needsQuotes ? `"${text}"` : text);
  const offersForms = !isSubagent(file) && !/^\w*\(/.test(cursor.after);
  const builtIn = knownToolNames(file.project).flatMap((name): Completion[] => {
    const common = {
      kind: 'tool',
      range,
      detail: toolNamed(name)?.description,
      documentation: explainTool(name),
    } as const;
    const bare = { ...common, label: name, insert: written(name) };
    if (!offersForms || !Object.hasOwn(TAKES_CONTENT, name)) return [bare];
    const insert = written(`${name}(${name === 'WebFetch' ? 'domain:' : ''}$1)`);
    return [{ ...common, label: `${name}(${TAKES_CONTENT[name]})`, insert, isSnippet: true, continues: true }, bare];
  });
  const servers = visibleNames(file, ['mcp-server']).map((name): Completion => {
    const label = `mcp__${mcpServerInToolName(name)}`;
    return { label, insert: written(label), kind: 'name', range, detail: `Every tool of the MCP server ${name}` };
  });
  return [...builtIn, ...servers];
}

/** The rule under the cursor as far as it is typed, if the cursor is in a list of rules. */
function typedRule(file: AgentFile, { on, path, before }: Cursor): string | undefined {
  if (on !== 'value') return undefined;
  if (file.kind.id === SETTINGS_KIND)
    return path.length === 3 && path[0] === 'permissions' && LISTS.some((list) => list === path[1])
      ? before
      : undefined;
  if (path.length > 2 || !Object.hasOwn(listKeys(file), path[0] ?? '')) return undefined;
  return before.slice(splitToolList(`${before}x`).at(-1)?.start);
}

export function completeRule(file: AgentFile, offset: number): Completion[] {
  const cursor = cursorAt(file, offset);
  if (
    cursor?.on === 'value' &&
    cursor.isQuoted &&
    cursor.path.slice(0, 2).join() === 'permissions,additionalDirectories'
  )
    return completePath(file.project, {
      base: startFolderOf(file),
      typed: cursor.before,
      offset,
      accepts: () => false,
    });
  const typed = cursor && typedRule(file, cursor);
  if (!cursor || typed === undefined) return [];
  const open = typed.indexOf('(');
  if (open < 0)
    return tools(file, span(offset - typed.length, offset + (/^[\w-]*/.exec(cursor.after)?.[0].length ?? 0)), cursor);
  const tool = currentToolName(typed.slice(0, open));
  if (typed.endsWith(')') || (isSubagent(file) && tool !== 'Agent')) return [];
  return content(file, tool, typed.slice(open + 1), offset, Math.max(0, cursor.after.indexOf(')')));
}
