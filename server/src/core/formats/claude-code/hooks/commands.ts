// The shell lines of a file's command hooks, and the scripts that they start.

import { dirname, isAbsolute, resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { isBuildOutput, namesOtherMachine } from '../../../project/other-machines';
import type { PathReference } from '../../../project/symbols';
import { parseShell, type ShellCommand, type ShellScript, type ShellWord } from '../../../syntax/shell';
import { isString, itemsOf, nodeAt, rangeInString, type StringNode, stringAt } from '../../../syntax/tree';
import { type Range, span } from '../../../text';
import { findScript } from '../../shared/hooks/scripts';
import { type Hook, hooksIn, stringNode } from './hooks';

export interface ShellLine {
  hook: Hook;
  node: StringNode;
  script: ShellScript;
}

/** A hook with `args`, which no shell reads. */
export interface ProgramCall {
  hook: Hook;
  /** The program, then its arguments. */
  words: StringNode[];
}

/** A file that a command starts. */
export interface StartedScript {
  node: StringNode;
  /** The whole word, in the node's value. */
  word: Range;
  /** The script with its arguments. */
  call: Range;
  /** What follows the anchor. */
  path: string;
  /** `current` is whatever folder the hook runs in; `machine` is an absolute path or the home folder. */
  anchor: 'project' | 'plugin' | 'current' | 'machine';
  /** Where `path` starts; undefined if that is only known at run time. */
  base: string | undefined;
  /** Undefined when the file itself is the program. */
  interpreter: string | undefined;
  /** The line tests for the file, or has a fallback. */
  isOptional: boolean;
}

export interface Script extends StartedScript {
  hook: Hook;
}

const ANCHORED =
  /^(?:\$(CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT|HOME)|\$\{(CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT|HOME)(?::?-[^}]*)?\}|(~))(?:\/(.*))?$/s;

function commandHooks(file: AgentFile): [Hook, StringNode][] {
  return hooksIn(file).flatMap((hook): [Hook, StringNode][] => {
    const node = hook.type === 'command' ? stringNode(hook.node, 'command') : undefined;
    return node ? [[hook, node]] : [];
  });
}

/** PowerShell lines and lines that do not parse are left out. */
export function shellLines(file: AgentFile): ShellLine[] {
  return commandHooks(file)
    .filter(([hook]) => !nodeAt(hook.node, 'args') && stringAt(hook.node, 'shell') !== 'powershell')
    .map(([hook, node]) => ({ hook, node, script: parseShell(node.value) }))
    .filter(({ script }) => script.problems.length === 0);
}

export function programCalls(file: AgentFile): ProgramCall[] {
  return commandHooks(file)
    .filter(([hook]) => nodeAt(hook.node, 'args')?.type === 'list')
    .map(([hook, node]) => ({ hook, words: [node, ...itemsOf(nodeAt(hook.node, 'args')).filter(isString)] }));
}

/** The value of `CLAUDE_PLUGIN_ROOT`, which a skill outside any plugin gets as its own folder. */
export function pluginRootFor({ place, kind, path }: AgentFile): string | undefined {
  if (place.scope === 'plugin') return place.root;
  return kind.id === 'claude-code/skill' ? dirname(path) : undefined;
}

/** The value of `CLAUDE_PROJECT_DIR`, for a file that serves one project. */
export function projectRootFor({ place }: AgentFile): string | undefined {
  return place.scope === 'project' || place.scope === 'local' ? place.root : undefined;
}

type Location = Pick<Script, 'anchor' | 'base' | 'path'>;

/** Undefined when any part of the path is computed. */
function locateWord(file: AgentFile, value: string, expands: boolean): Location | undefined {
  const found = expands ? ANCHORED.exec(value) : undefined;
  const path = found ? (found[4] ?? '') : value;
  if (/[$`*?\\%{]/.test(path) || path.startsWith('~')) return undefined;
  const variable = found?.[1] ?? found?.[2];
  if (variable === 'CLAUDE_PROJECT_DIR') return { anchor: 'project', base: projectRootFor(file), path };
  if (variable === 'CLAUDE_PLUGIN_ROOT') return { anchor: 'plugin', base: pluginRootFor(file), path };
  if (found) return { anchor: 'machine', base: file.project.host.home, path };
  return isAbsolute(path)
    ? { anchor: 'machine', base: '/', path }
    : { anchor: 'current', base: projectRootFor(file), path };
}

function locateShellWord(file: AgentFile, word: ShellWord): Location | undefined {
  return locateWord(file, word.value, word.variables.length > 0 || word.text.startsWith('~'));
}

function hasFallback({ commands, constructs }: ShellScript, command: ShellCommand): boolean {
  const tests = commands.some(({ words }) => /^(?:\[|test|command)$/.test(words[0]?.value ?? ''));
  const next = commands[commands.indexOf(command) + 1];
  const hasAlternative =
    command.joinedBy === '||' || (next?.joinedBy === '||' && !/^(?:true|:|exit)$/.test(next.words[0]?.value ?? ''));
  return tests || hasAlternative || constructs.some(({ type }) => type === 'test');
}

export function scriptsOfLine(file: AgentFile, node: StringNode, script: ShellScript): StartedScript[] {
  const scripts: StartedScript[] = [];
  // After `cd`, a relative path starts there; null stands for a folder that we cannot work out.
  let folder: Location | null | undefined;
  for (const command of script.commands) {
    const [program, argument] = command.words;
    if (program?.value === 'cd' || program?.value === 'pushd') {
      const target = argument && locateShellWord(file, argument);
      folder = target && target.anchor !== 'current' ? target : null;
      continue;
    }
    const found = findScript(command.words.map(({ value }) => value));
    const word = found && command.words[found.index];
    let location = word && locateShellWord(file, word);
    if (location?.anchor === 'current' && folder !== undefined) {
      location = folder
        ? { anchor: folder.anchor, base: folder.base && resolve(folder.base, folder.path), path: location.path }
        : undefined;
    }
    if (!word || !location) continue;
    scripts.push({
      node,
      word: word.range,
      call: command.range,
      ...location,
      interpreter: found?.interpreter,
      isOptional: hasFallback(script, command),
    });
  }
  return scripts;
}

function scriptOfCall(file: AgentFile, { hook, words }: ProgramCall): Script[] {
  const found = findScript(words.map(({ value }) => value));
  const node = found && words[found.index];
  const isSeveralWords = found?.index === 0 && /^[\w.-]+ /.test(node?.value ?? '');
  const location = node && !isSeveralWords && locateWord(file, node.value, node.value.startsWith('${CLAUDE_'));
  if (!node || !location) return [];
  const word = span(0, node.value.length);
  return [{ hook, node, word, call: word, ...location, interpreter: found?.interpreter, isOptional: false }];
}

export function scriptsIn(file: AgentFile): Script[] {
  return [
    ...file
      .derive(shellLines)
      .flatMap(({ hook, node, script }) => scriptsOfLine(file, node, script).map((each) => ({ ...each, hook }))),
    ...file.derive(programCalls).flatMap((call) => scriptOfCall(file, call)),
  ];
}

export function targetOf({ base, path }: StartedScript): string | undefined {
  return base === undefined ? undefined : resolve(base, path);
}

/** Where `path` is written in the node's value; undefined if quotes or escapes break it up. */
export function pathRange({ node, word, path }: StartedScript): Range | undefined {
  const at = node.value.slice(word.start, word.end).lastIndexOf(path);
  return at < 0 ? undefined : span(word.start + at, word.start + at + path.length);
}

export function scriptReference(file: AgentFile, script: StartedScript): PathReference[] {
  const [target, written] = [targetOf(script), pathRange(script)];
  if (!target || !written || !script.base || !script.path) return [];
  const range = rangeInString(file.text, script.node, written.start, written.end);
  const baseMovesWithFile = script.anchor === 'plugin' && file.place.scope !== 'plugin';
  return [{ type: 'path', range, target, base: script.base, baseMovesWithFile, relation: 'script' }];
}

/** Whether the script has to be on this disk for the command to work. */
export function isExpected({ anchor, path, isOptional }: StartedScript, { place, project }: AgentFile): boolean {
  // Local settings get committed, and then speak of their author's disk.
  const isOwnMachine = place.scope === 'user' || (place.scope === 'local' && !namesOtherMachine(project, path));
  return !isOptional && !isBuildOutput(path) && (anchor !== 'machine' || isOwnMachine);
}

/** Node adds the extension by itself, and Windows does for programs. */
export function isMissing({ project }: AgentFile, target: string): boolean {
  return !['', '.js', '.exe'].some((ending) => project.files.exists(target + ending));
}

/** Whether a relative path was meant from the plugin's or skill's own folder, where hooks do not run. */
export function liesBesideHook(file: AgentFile, { anchor, path, base }: Script): boolean {
  const root = anchor === 'current' ? pluginRootFor(file) : undefined;
  const { files } = file.project;
  return root !== undefined && files.exists(resolve(root, path)) && !(base && files.exists(resolve(base, path)));
}
