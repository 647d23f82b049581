// Hooks in the nested shape that several runtimes share: events, then groups with a matcher, then handlers.

import { resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { PathReference } from '../../../project/symbols';
import { parseShell, type ShellWord } from '../../../syntax/shell';
import {
  type DataNode,
  entriesOf,
  isString,
  itemsOf,
  nodeAt,
  rangeInString,
  type StringNode,
  stringAt,
} from '../../../syntax/tree';
import type { Place } from '../../format';
import { hookEntries } from './entries';

export interface HookGroup {
  event: string;
  matcher: StringNode | undefined;
  handlers: DataNode[];
}

const PROJECT_FOLDER = /^(?:\$\{?\w+_PROJECT_DIR\}?|\$\(git rev-parse --show-toplevel\))\//;
const PLUGIN_FOLDER = /^\$\{?(?:extensionPath|(?:CLAUDE_)?PLUGIN_ROOT)\}?(?:\/|\$\{\/\})/;
const INTERPRETER = /^(?:(?:ba|z)?sh|node|python3?|ruby|perl|pwsh|bun)$/;
const SCRIPT = /^[^-~/$][^$*`\\:]*\.(?:sh|bash|[cm]?[jt]s|py|rb|pl|ps1)$/;

export function hookGroups(file: AgentFile): HookGroup[] {
  return entriesOf(file.node('hooks')).flatMap(({ key, value }) =>
    itemsOf(value).map((group) => {
      const matcher = nodeAt(group, 'matcher');
      return {
        event: key,
        matcher: isString(matcher) ? matcher : undefined,
        handlers: itemsOf(nodeAt(group, 'hooks')),
      };
    }),
  );
}

export function commandsOf(groups: readonly HookGroup[]): StringNode[] {
  return groups.flatMap(({ handlers }) => handlers.map((handler) => nodeAt(handler, 'command')).filter(isString));
}

/** The plain words among a matcher's alternatives, each with its offset; none if it is a more intricate expression. */
export function matcherWords(matcher: string): { word: string; at: number }[] {
  if (!/^\^?\(?[\w|-]+\)?\$?$/.test(matcher)) return [];
  return [...matcher.matchAll(/[\w-]+/g)].map((match) => ({ word: match[0], at: match.index }));
}

export interface HookScript {
  word: ShellWord;
  /** From the project's root. */
  path: string;
  /** Whether the command runs it whatever else happens. */
  isCertain: boolean;
}

/** The scripts that a command line runs; `folder` matches the variable that stands for their root. */
export function scriptsIn(command: string, folder: RegExp = PROJECT_FOLDER): HookScript[] {
  if (!/\.\w{2,4}\b/.test(command)) return [];
  const { commands } = parseShell(command);
  if (commands.some(({ words }) => words[0]?.value === 'cd')) return [];
  const isAlone = commands.filter(({ words }) => words[0]?.value !== 'git').length === 1;
  return commands.flatMap(({ words: [program, argument] }) => {
    const runDirectly = program?.value.includes('/') ? program : undefined;
    const word = INTERPRETER.test(program?.value ?? '') ? argument : runDirectly;
    const path = word?.value.replace(folder, '') ?? '';
    return word && SCRIPT.test(path) ? [{ word, path, isCertain: isAlone }] : [];
  });
}

/** The hooks of a user or a plugin run in whichever project is open, so their relative paths are not followed. */
function ownScripts({ scope }: Place, command: string): HookScript[] {
  if (scope !== 'plugin') return scope === 'user' ? [] : scriptsIn(command);
  return scriptsIn(command, PLUGIN_FOLDER).filter(({ word, path }) => word.value !== path);
}

function scriptReferences(file: AgentFile, command: StringNode): (PathReference & { isCertain: boolean })[] {
  const base = file.place.root;
  return ownScripts(file.place, command.value).flatMap(({ word, path, isCertain }) => {
    const at = command.value.indexOf(path, word.range.start);
    if (at < 0) return [];
    const range = rangeInString(file.text, command, at, at + path.length);
    const target = resolve(base, path);
    return [{ type: 'path', range, target, base, baseMovesWithFile: false, relation: 'script', isCertain }];
  });
}

export function hookReferences(file: AgentFile): (PathReference & { isCertain: boolean })[] {
  // With a `cwd` of its own, a hook's paths start elsewhere.
  const hooks = hookEntries(file.node('hooks')).filter(({ node }) => (stringAt(node, 'cwd') ?? '.') === '.');
  return hooks.flatMap(({ commands }) => commands.flatMap((command) => scriptReferences(file, command)));
}

/** A command followed by the text of the scripts that it runs. */
export function commandWithScripts(file: AgentFile, command: StringNode): string {
  const { project } = file;
  const scripts = scriptReferences(file, command).filter(({ target }) => project.mayShow(target));
  return [command.value, ...scripts.map(({ target }) => project.files.document(target)?.text ?? '')].join('\n');
}
