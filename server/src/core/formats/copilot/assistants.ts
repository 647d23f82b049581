import type { Assistant } from '../../features/assistant';
import { cursorAt } from '../../features/cursor';
import { completePath } from '../../features/path-completion';
import { basename, dirname } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { NameReference, Reference } from '../../project/symbols';
import { visibleNames } from '../../project/visible-names';
import { itemsOf, nodeAt } from '../../syntax/tree';
import { lineBefore, span, touches } from '../../text';
import { hookReferences } from '../shared/hooks/scripts';
import { namesIn } from '../shared/names';
import { manifestLinks } from '../shared/plugins';
import { importsIn } from './imports';
import { plugin } from './plugin';
import { describeTool, listedTools } from './tools';

function serversOfTools(file: AgentFile): NameReference[] {
  return listedTools(file).flatMap(({ name, range }): NameReference[] => {
    const server = name.slice(0, Math.max(0, name.indexOf('/')));
    if (!server || describeTool(server)) return [];
    const serverRange = span(range.start, range.start + server.length);
    return [{ type: 'name', name: server, range: serverRange, symbols: ['mcp-server'], mayBeExternal: true }];
  });
}

const agents: Assistant = {
  kinds: ['copilot/agent', 'copilot/prompt'],
  references: (file) => [
    ...namesIn(file, 'skill', file.node('skills')),
    ...[
      file.node('agent'),
      file.node('agents'),
      ...itemsOf(file.node('handoffs')).map((each) => nodeAt(each, 'agent')),
    ].flatMap((value) => namesIn(file, 'subagent', value)),
    ...serversOfTools(file),
  ],
  complete(file, offset) {
    const cursor = cursorAt(file, offset);
    if (cursor?.on !== 'value' || cursor.path.length !== 2 || cursor.path[0] !== 'tools') return [];
    return visibleNames(file, ['mcp-server']).map((name) => ({
      label: `${name}/*`,
      kind: 'tool',
      range: cursor.range,
      detail: 'Every tool of this MCP server',
    }));
  },
  hover(file, offset) {
    const tool = listedTools(file).find(({ range }) => touches(range, offset));
    const markdown = tool && describeTool(tool.name);
    return markdown ? { range: tool.range, markdown } : undefined;
  },
};

/** In CLAUDE.md and GEMINI.md their own runtimes offer this. */
const expandsImports = ({ path }: AgentFile): boolean => !/^(?:CLAUDE|GEMINI)\.md$/.test(basename(path));

const imports: Assistant = {
  kinds: ['copilot/instructions'],
  references(file) {
    if (!expandsImports(file)) return [];
    const base = dirname(file.path);
    return importsIn(file.project, file.path, file.document)
      .filter(({ target }) => file.project.files.isFile(target))
      .map(
        ({ range, target }): Reference => ({
          type: 'path',
          range,
          target,
          base,
          baseMovesWithFile: true,
          relation: 'import',
        }),
      );
  },
  complete(file, offset) {
    const typed = /(?:^|\s)@([\w./-]*)$/.exec(lineBefore(file.text, offset))?.[1];
    if (typed === undefined || !expandsImports(file)) return [];
    return completePath(file.project, { base: dirname(file.path), typed, offset });
  },
};

export const assistants: readonly Assistant[] = [
  manifestLinks(plugin),
  agents,
  imports,
  { kinds: ['copilot/hooks', 'copilot/settings'], references: hookReferences },
];
