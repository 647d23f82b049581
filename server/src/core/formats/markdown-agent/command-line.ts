// The command that a task starts, worked out from its name, its keys and the configs. Nothing is run.
import type { AgentFile } from '../../project/agent-file';
import { type DataNode, entriesOf, isString, nodeAt, plainValue, stringAt } from '../../syntax/tree';
import { configsFor, lastValue, type Program, runFolder } from './config';
import { type Engine, engineNamed } from './engines';
import { intendedEngine, parseFileName } from './file-name';

type Keys = Map<string, unknown>;

export interface CommandLine {
  engine: string;
  /** All that comes before the prompt, which is always last. */
  args: string[];
  isInteractive: boolean;
}

const DEFAULT_ENGINE = 'pi';
const CONSUMED: Record<Program, readonly string[]> = {
  ma: ['args'],
  mdflow: ['engine', 'tool', 'description', 'route', 'evolve', 'context_window'],
};
/** mdflow writes these as `--key=value`, so that they cannot swallow the prompt. */
const LIST_FLAGS = /^(?:(?:dis)?allowed(?:-t|T)ools|tools|add-dir|betas|mcp-config|plugin-dir)$/;
export const YAML_DATE = /^\d{4}-\d\d-\d\d$/;

export function becomesFlag(key: string, value: unknown, program: Program): boolean {
  const isEnvironment = program === 'ma' && key === 'env' && typeof value === 'object' && !Array.isArray(value);
  return !/^[$_]/.test(key) && !CONSUMED[program].includes(key) && !isEnvironment;
}

export function flagFor(key: string): string {
  return key.startsWith('-') ? key : `${key.length === 1 ? '-' : '--'}${key}`;
}

function declaredEngine(file: AgentFile): string | undefined {
  return ['engine', 'tool', '_tool'].map((key) => stringAt(file.data.root, key)?.trim()).find(Boolean);
}

/** An unknown suffix is taken for a program on the author's PATH, unless it is a slip or the task names its engine. */
export function engineOf(file: AgentFile, program: Program): string | undefined {
  const { suffix } = parseFileName(file.path);
  if (program === 'ma' || (suffix && engineNamed(suffix))) return suffix;
  const declared = declaredEngine(file);
  if (suffix && suffix !== 'i' && !declared && !intendedEngine(suffix)) return suffix;
  const configured = lastValue(configsFor(runFolder(file.path, file.project), program, file.project), 'engine');
  return declared ?? (isString(configured) ? configured.value : DEFAULT_ENGINE);
}

function keysOf(map: DataNode | undefined): [string, unknown][] {
  return entriesOf(map).map(({ key, value }) => [key, plainValue(value)]);
}

function asList(value: unknown): unknown[] {
  return value === undefined ? [] : [value].flat();
}

function append(keys: Keys, key: string, value: unknown): void {
  keys.set(key, [...asList(keys.get(key)), ...asList(value)]);
}

/** Later layers win key by key, except that a list which isolates is added to. */
function mergedKeys(file: AgentFile, program: Program, name: string): Keys {
  const engine = engineNamed(name);
  const configs = configsFor(runFolder(file.path, file.project), program, file.project);
  const keys: Keys = new Map([
    ...Object.entries(engine?.defaults ?? {}),
    ...configs.flatMap((config) => keysOf(nodeAt(config, 'commands', name))),
  ]);
  const own = keysOf(file.data.root);
  const isIsolated = program === 'mdflow' && (new Map(own).get('_isolated') ?? keys.get('_isolated')) !== false;
  const isolation: Keys = new Map(isIsolated ? Object.entries(engine?.isolation ?? {}) : []);
  for (const [key, value] of [...isolation, ...own]) {
    if (Array.isArray(isolation.get(key))) append(keys, key, value);
    else keys.set(key, value);
  }
  return keys;
}

function applySystemPrompt(keys: Keys, { systemPrompt }: Engine): void {
  const replacement = keys.get('_system-prompt');
  const additions = asList(keys.get('_append-system-prompt'));
  if (systemPrompt === 'config') {
    if (replacement !== undefined) append(keys, 'config', 'model_instructions_file=<generated system prompt file>');
    if (additions.length > 0) append(keys, 'config', `developer_instructions=${additions.join('\n\n')}`);
  } else if (systemPrompt === 'flags' || systemPrompt === 'repeated-flags') {
    if (replacement !== undefined) keys.set('system-prompt', replacement);
    if (additions.length > 0 && systemPrompt === 'flags') keys.set('append-system-prompt', additions.join('\n\n'));
    else if (additions.length > 0) append(keys, 'append-system-prompt', additions);
  }
}

function moveValue(keys: Keys, from: string, to: string | undefined): void {
  if (from === to || !keys.has(from)) return;
  if (to && !keys.has(to)) keys.set(to, keys.get(from));
  keys.delete(from);
}

function applyPortableKeys(keys: Keys, { maxTokens }: Engine): void {
  for (const alias of ['max_tokens', 'maxTokens']) moveValue(keys, alias, 'max-tokens');
  moveValue(keys, 'max-tokens', maxTokens);
  if (!maxTokens) keys.delete('temperature');
}

/** As JavaScript turns it into text, whatever keys a mapping has. */
function asText(value: unknown): string {
  if (Array.isArray(value)) return value.map((item) => (item === null ? '' : asText(item))).join(',');
  return typeof value === 'object' && value !== null ? '[object Object]' : String(value);
}

export function argsForKey(key: string, value: unknown, program: Program): string[] {
  if (value === null || value === false || !becomesFlag(key, value, program)) return [];
  const flag = flagFor(key);
  if (value === true) return [flag];
  if (program === 'ma' || !LIST_FLAGS.test(key)) return asList(value).flatMap((item) => [flag, asText(item)]);
  const text = asText(value);
  const items = Array.isArray(value)
    ? value.map(asText)
    : text.split(text.includes(', ') ? ', ' : ',').map((item) => item.trim());
  return items.map((item) => `${flag}=${item}`);
}

/** Undefined when the program would not know what to start. */
export function commandLine(file: AgentFile, program: Program): CommandLine | undefined {
  const name = engineOf(file, program);
  if (!name) return undefined;
  const engine = engineNamed(name);
  const keys = mergedKeys(file, program, name);
  const asked = keys.get(keys.has('_interactive') ? '_interactive' : '_i');
  const isInteractive = parseFileName(file.path).isInteractive || (asked !== undefined && asked !== false);
  if (engine && isInteractive) {
    for (const key of engine.printOnly) keys.delete(key);
    if (engine.interactiveFlag) keys.set('$1', engine.interactiveFlag);
  }
  if (engine && program === 'mdflow') {
    applySystemPrompt(keys, engine);
    applyPortableKeys(keys, engine);
  }
  const promptFlag = keys.get('$1');
  const args = [
    ...asList(keys.get('_subcommand') || undefined).map(asText),
    ...[...keys].flatMap(([key, value]) => argsForKey(key, value, program)),
    ...(typeof promptFlag === 'string' ? [`${promptFlag.length === 1 ? '-' : '--'}${promptFlag}`] : []),
  ];
  return { engine: name, args, isInteractive };
}

/** One word for a POSIX shell, on one line. */
export function shellQuote(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  if (!/[\n\r\t]/.test(word)) return `'${word.replaceAll("'", "'\\''")}'`;
  return `$'${word.replace(/[\\']/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r').replaceAll('\t', '\\t')}'`;
}

export function spellCommandLine({ engine, args }: CommandLine): string {
  return `${[engine, ...args].map(shellQuote).join(' ')} "$PROMPT"`;
}
