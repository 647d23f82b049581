import type { Assistant, Completion, Hover } from '../../features/assistant';
import { cursorAt } from '../../features/cursor';
import { completePath } from '../../features/path-completion';
import { dirname } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Reference } from '../../project/symbols';
import { visibleNames } from '../../project/visible-names';
import { loadSchema, type Schema } from '../../schema/schema';
import { entriesOf, isString, nodeAt, rangeInString } from '../../syntax/tree';
import { lineAround, type Range, span, touches } from '../../text';
import { hookReferences } from '../shared/hooks/scripts';
import { manifestLinks } from '../shared/plugins';
import { marketplace, plugin } from './plugins';

const SNIPPETS: Record<string, string> = {
  prefix_rule: 'prefix_rule(pattern = ["$1"], decision = "${2|forbidden,prompt,allow|}")',
  network_rule: 'network_rule(host = "$1", protocol = "https", decision = "${2|forbidden,prompt,allow|}")',
  host_executable: 'host_executable(name = "$1", paths = ["$2"])',
};

const functions = (): Record<string, Schema> => loadSchema('codex/rules').schema.properties ?? {};

function wordAround(text: string, offset: number): Range {
  const line = lineAround(text, offset);
  const before = text.slice(Math.max(line.start, offset - 100), offset);
  return span(
    offset - (/(?<!\w)\w*$/.exec(before)?.[0].length ?? 0),
    offset + (/^\w*/.exec(text.slice(offset, line.end))?.[0].length ?? 0),
  );
}

const rulesAssistant: Assistant = {
  kinds: ['codex/rules'],
  complete({ text }, offset): Completion[] {
    const range = wordAround(text, offset);
    const line = lineAround(text, offset);
    if (range.start !== line.start || range.end !== line.end) return [];
    return Object.entries(SNIPPETS).map(([label, insert]) => ({
      label,
      kind: 'snippet',
      range,
      insert,
      isSnippet: true,
      documentation: functions()[label]?.description,
    }));
  },
  hover({ text }, offset): Hover | undefined {
    const range = wordAround(text, offset);
    const name = text.slice(range.start, range.end);
    const markdown = Object.hasOwn(SNIPPETS, name) && text[range.end] === '(' && functions()[name]?.description;
    return markdown ? { range, markdown } : undefined;
  },
};

function configPaths(file: AgentFile): Reference[] {
  const base = dirname(file.path);
  return [
    file.node('model_instructions_file'),
    ...entriesOf(file.node('agents')).map(({ value }) => nodeAt(value, 'config_file')),
  ]
    .filter(isString)
    .map((node) => ({
      type: 'path',
      range: rangeInString(file.text, node),
      target: file.project.absolute(node.value, base),
      base,
      baseMovesWithFile: true,
      relation: 'member',
    }));
}

const configAssistant: Assistant = {
  kinds: ['codex/config'],
  references: configPaths,
  complete(file, offset): Completion[] {
    const cursor = cursorAt(file, offset);
    const key = cursor?.on === 'value' && cursor.isQuoted ? cursor.path.at(-1) : undefined;
    if (cursor && key === 'default_permissions') {
      return entriesOf(nodeAt(cursor.root, 'permissions')).map(({ key: label }) => ({
        label,
        kind: 'name',
        range: cursor.range,
      }));
    }
    if (!cursor || (key !== 'config_file' && key !== 'model_instructions_file')) return [];
    return completePath(file.project, {
      base: dirname(file.path),
      typed: cursor.before,
      offset,
      end: cursor.range.end,
    });
  },
};

/** `$name` calls a skill. Prose also uses `$` for money and variables, so only the names of known skills count. */
function skillMentions(file: AgentFile): Reference[] {
  const { text, project, data } = file;
  return [...text.matchAll(/(?<![\w$])\$([a-z][a-z0-9]*(?:[-_][a-z0-9]+)*)/g)].flatMap(({ 1: name = '', index }) => {
    const reference = {
      type: 'name',
      name,
      range: span(index + 1, index + 1 + name.length),
      symbols: ['skill'],
    } as const;
    return index >= data.bodyStart && project.resolve(file, reference).definitions.length > 0 ? [reference] : [];
  });
}

const mentionAssistant: Assistant = {
  kinds: ['codex/instructions', 'codex/skill'],
  references: skillMentions,
  complete(file, offset): Completion[] {
    const { text, data } = file;
    const typed = /(?<![\w$])\$([a-z][\w-]*)?$/.exec(text.slice(Math.max(0, offset - 80), offset));
    if (!typed || (data.range && touches(data.range, offset))) return [];
    const range = span(offset - typed[0].length + 1, offset);
    return visibleNames(file, ['skill']).map((label) => ({
      label,
      kind: 'name',
      range,
      detail: 'Codex skill',
    }));
  },
};

export const assistants: Assistant[] = [
  rulesAssistant,
  configAssistant,
  mentionAssistant,
  manifestLinks(plugin, marketplace),
  { kinds: ['codex/hooks', 'codex/config'], references: hookReferences },
];
