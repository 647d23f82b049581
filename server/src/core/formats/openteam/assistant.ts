import type { Assistant, Completion } from '../../features/assistant';
import { type Cursor, cursorAt } from '../../features/cursor';
import { escapeMarkdown } from '../../features/markup';
import { completePath } from '../../features/path-completion';
import { dirname, isInside, relative, resolve } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Reference } from '../../project/symbols';
import { itemsOf, nodeAt, rangeInString, stringAt } from '../../syntax/tree';
import {
  AGENT_KIND,
  AGENT_NAME_FIELD,
  AGENT_PREFIX,
  AGENT_REF_FIELDS,
  agentRefs,
  isField,
  manifestPaths,
  type PathRole,
  pathRoleAt,
  stringsIn,
  TEAM_KIND,
  teamAgents,
} from './manifest';

function references(file: AgentFile): Reference[] {
  const { text } = file;
  const paths = file.derive(manifestPaths).map(
    ({ node, target }): Reference => ({
      type: 'path',
      range: rangeInString(text, node),
      target,
      base: dirname(file.path),
      baseMovesWithFile: true,
      relation: 'member',
    }),
  );
  if (file.kind.id !== TEAM_KIND) return paths;
  const packages = file.derive(teamAgents).flatMap(({ name, manifest }): Reference[] => {
    if (!name || !manifest) return [];
    const range = rangeInString(text, name);
    return [{ type: 'name', range, name: name.value, symbols: ['agent'], definedIn: manifest.target }];
  });
  const members = agentRefs(file)
    .filter(({ value }) => value.startsWith(AGENT_PREFIX))
    .map(
      (node): Reference => ({
        type: 'name',
        range: rangeInString(text, node, AGENT_PREFIX.length),
        name: node.value.slice(AGENT_PREFIX.length),
        symbols: ['team-agent'],
      }),
    );
  return [...paths, ...packages, ...members];
}

function completeAgentRef({ root, path, range }: Cursor): Completion[] {
  const members = path.at(-1) === 'ref' ? stringsIn(nodeAt(root, ...path.slice(0, -2)), ['*', 'ref']) : [];
  const taken = new Set(members.map(({ value }) => value));
  return itemsOf(nodeAt(root, 'spec', 'agents')).flatMap((entry): Completion[] => {
    const name = stringAt(entry, 'name');
    if (!name || taken.has(AGENT_PREFIX + name)) return [];
    const documentation = escapeMarkdown(stringAt(entry, 'description') ?? '');
    return [{ label: AGENT_PREFIX + name, kind: 'name', range, documentation }];
  });
}

/** The package at the entry's path, or else those below the team that it does not list yet. */
function completeAgentName(file: AgentFile, { root, path, range }: Cursor): Completion[] {
  const folder = dirname(file.path);
  const written = stringAt(root, ...path.slice(0, -1), 'path');
  const listed = new Set(stringsIn(root, AGENT_NAME_FIELD).map(({ value }) => value));
  return file.project
    .definitionsOfKind('agent')
    .filter((each) =>
      written ? each.path === resolve(folder, written) : isInside(folder, each.path) && !listed.has(each.name),
    )
    .map((each) => ({ label: each.name, kind: 'name', range, detail: relative(folder, each.path) }));
}

/** Roles that are not listed name folders. */
const FILE_ENDINGS: Partial<Record<PathRole, RegExp>> = {
  instruction: /\.md$/i,
  adapter: /\.md$/i,
  'old-skill': /\.md$/i,
  package: /\.ya?ml$/i,
};

function complete(file: AgentFile, offset: number): Completion[] {
  const cursor = cursorAt(file, offset);
  if (cursor?.on !== 'value') return [];
  if (AGENT_REF_FIELDS.some((field) => isField(cursor.path, field))) return completeAgentRef(cursor);
  if (isField(cursor.path, AGENT_NAME_FIELD)) return completeAgentName(file, cursor);
  const role = pathRoleAt(cursor.path);
  if (!role) return [];
  return completePath(file.project, {
    base: dirname(file.path),
    typed: cursor.before,
    offset,
    end: cursor.range.end,
    accepts: (path) => path !== file.path && (FILE_ENDINGS[role]?.test(path) ?? false),
  });
}

export const manifestAssistant: Assistant = { kinds: [AGENT_KIND, TEAM_KIND], references, complete };
