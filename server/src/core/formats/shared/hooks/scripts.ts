// The project's scripts that hooks run.
import { basename, resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { PathReference } from '../../../project/symbols';
import { parseShell, type ShellWord } from '../../../syntax/shell';
import { rangeInString, type StringNode, stringAt } from '../../../syntax/tree';
import type { Place } from '../../format';
import { hookEntries } from './entries';

const INTERPRETER = /^(?:(?:ba|z|da)?sh|node|bun|deno|tsx|ts-node|python[\d.]*|ruby|perl|php|pwsh|source|\.)$/;
const LAUNCHER = /^(?:exec|env|nohup|uv|npx|bunx)$/;
const HARMLESS_OPTION = /^(?:run|-[uBEIxy]|--(?:quiet|script|no-warnings|allow-[\w-]+|experimental-[\w-]+))$/;
const PROJECT_FOLDER = /^(?:\$\{?\w+_PROJECT_DIR\}?|\$\(git rev-parse --show-toplevel\))\//;
const PLUGIN_FOLDER = /^\$\{?(?:extensionPath|(?:CLAUDE_)?PLUGIN_ROOT)\}?(?:\/|\$\{\/\})/;
const SCRIPT = /^[^-~/$][^$*`\\:]*\.(?:sh|bash|[cm]?[jt]s|py|rb|pl|ps1)$/;

/** Which word is the script, and what reads it. */
export function findScript(words: readonly string[]): { index: number; interpreter?: string } | undefined {
  let interpreter: string | undefined;
  for (const [index, word] of words.entries()) {
    const name = basename(word);
    if (INTERPRETER.test(name) || LAUNCHER.test(name))
      interpreter = /^(?:exec|env|nohup)$/.test(name) ? interpreter : name;
    else if (index === 0 || !HARMLESS_OPTION.test(word)) {
      const isFile = interpreter
        ? /\.(?:[cm]?[jt]s|(?:ba|z)?sh|py|rb|pl|php|ps1)$/.test(word) || /^[$./~]/.test(word)
        : word.includes('/');
      return isFile && !/^-|=|:\/\//.test(word) ? { index, interpreter } : undefined;
    }
  }
  return undefined;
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
  return commands.flatMap(({ words }) => {
    const found = findScript(words.map(({ value }) => value));
    const word = found && words[found.index];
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
