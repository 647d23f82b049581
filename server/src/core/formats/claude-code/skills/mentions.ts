// An `@path` in a skill or command is a mention as in a prompt. It is not a memory file's import.

import { dirname, resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { type Range, span } from '../../../text';
import { isSkillFile } from '../../skill-places';
import { startFolderOf } from '../folders';

export interface WrittenPath {
  /** Without a leading variable, quotes or a fragment. */
  written: string;
  range: Range;
  /** The variable that the path starts with, if any. */
  variable: string | undefined;
  base: string;
  target: string;
}

const MENTION = /@(?<!\S@)(?:"([^"\n]{1,500})"|([^\s#]{0,499}\w))/g;
const VARIABLE_PATH = /\$\{CLAUDE_(?:SKILL_DIR|PLUGIN_ROOT)\}\/[^\s"'`()[\],;:|&#\\]{1,500}/g;
const LEADING_VARIABLE = /^\$\{(CLAUDE_(?:SKILL_DIR|PLUGIN_ROOT|PROJECT_DIR))\}\//;

/** The folder that a variable stands for in this file, if Claude Code replaces it here. */
export function folderOfVariable(file: AgentFile, variable: string): string | undefined {
  if (variable === 'CLAUDE_SKILL_DIR') return isSkillFile(file.path) ? dirname(file.path) : undefined;
  if (variable === 'CLAUDE_PLUGIN_ROOT') return file.place.scope === 'plugin' ? file.place.root : undefined;
  return variable === 'CLAUDE_PROJECT_DIR' ? startFolderOf(file) : undefined;
}

function readPath(file: AgentFile, source: string, start: number): WrittenPath[] {
  const [prefix = '', variable] = LEADING_VARIABLE.exec(source) ?? [];
  const written = source.slice(prefix.length);
  const base = variable ? folderOfVariable(file, variable) : startFolderOf(file);
  if (!base || written === '' || /[$*{}<>[\]`]|\.\.\./.test(written)) return [];
  const target = variable ? resolve(base, `./${written}`) : file.project.absolute(written, base);
  return [{ written, range: span(start + prefix.length, start + source.length), variable, base, target }];
}

function matchesInBody({ text, data }: AgentFile, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = data.bodyStart;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** Every mention that is shaped like a path, in code too. Call it through `file.derive`. */
export function mentions(file: AgentFile): WrittenPath[] {
  return matchesInBody(file, MENTION).flatMap(({ 1: quoted, 2: bare, index }) => {
    const source = (quoted ?? bare) as string;
    return /[./]/.test(source) && !source.includes('(') ? readPath(file, source, index + (quoted ? 2 : 1)) : [];
  });
}

/** Paths that start at the skill's or the plugin's folder. Call it through `file.derive`. */
export function bundledPaths(file: AgentFile): WrittenPath[] {
  return matchesInBody(file, VARIABLE_PATH).flatMap(({ 0: source, index }) =>
    readPath(file, source.replace(/(?<!\.)[.!?]$/, ''), index),
  );
}

/** Unlike a package, a handle or a decorator, it ends as a document or a source file does. */
export function namesFile({ written }: WrittenPath): boolean {
  return /\.(?:mdx?|txt|jsonc?|ya?ml|toml|[cm]?[jt]sx?|py|sh|rs|go|rb|sql|html|css)$/i.test(written);
}
