import type { Keys } from '../../../convert/keys';
import { type Decision, Field, type Origin, type Pattern, type Tool } from '../../../convert/model';
import type { Source } from '../../../convert/source';
import type { AgentFile } from '../../../project/agent-file';
import { entryOf, itemsOf, stringAt } from '../../../syntax/tree';
import { quote } from '../../../words';
import { type PrefixRule, prefixRules } from '../prefix-rules';
import { starlarkRules } from '../starlark';

const MAX_COMMANDS = 500;
/** By a profile's word for the access to a path. */
const DENIED_TOOLS: Record<string, Tool[]> = { deny: ['read', 'edit'], none: ['read', 'edit'], read: ['edit'] };
const PLAIN_WORD = /^[\p{L}\p{N}_@%+=:,./~-]+$/u;

/** Every choice of alternatives, as far into the pattern as their number stays sensible. */
function commandsOf({ pattern }: PrefixRule): string[][] {
  let commands: string[][] = [[]];
  for (const choices of pattern) {
    if (commands[0]?.length && commands.length * choices.length > MAX_COMMANDS) break;
    commands = commands.flatMap((words) => choices.map(({ value }) => [...words, value]));
  }
  return commands;
}

function readRule(source: Source, path: string, rule: PrefixRule, unread: Origin | undefined): void {
  const origin = { path, offset: rule.call.start };
  const guard = rule.decision === 'prompt' ? 'ask' : 'deny';
  const decision: Decision = rule.decision === 'allow' ? 'allow' : guard;
  const reason = entryOf(rule.call, 'justification');
  if (reason)
    source.lose('dropped', { path, offset: reason.keyRange.start }, 'The key "justification" is not converted.');
  for (const words of commandsOf(rule)) {
    const text = words.join(' ');
    // Elsewhere a space separates words and a star is a wildcard, so such an allow would match more.
    const isFaithful = words.length === rule.pattern.length && words.every((word) => PLAIN_WORD.test(word));
    if (text === '' || (!isFaithful && decision === 'allow')) {
      source.lose(
        'dropped',
        origin,
        `The rule for ${quote(text)} is not converted: other runtimes would read its words differently.`,
      );
      continue;
    }
    if (!isFaithful)
      source.lose('approximated', origin, `Other runtimes compare ${quote(text)} as text, and not word by word.`);
    const otherLimits =
      unread && decision === 'allow'
        ? [new Field('a computed rule may overrule it', unread, 'prefix_rule')]
        : undefined;
    source.add({
      type: 'permission',
      name: text,
      origin,
      decision,
      tool: 'shell',
      pattern: { type: 'command', match: 'prefix', text },
      otherLimits,
    });
  }
}

export function readRules(source: Source, files: readonly AgentFile[]): void {
  const unread = files.flatMap(({ path, document }) => {
    const { problems, computed } = document.read(starlarkRules);
    return (problems.length > 0 ? problems.map(({ range }) => range) : computed).map(({ start }) => ({
      path,
      offset: start,
    }));
  });
  for (const origin of unread)
    source.lose('unenforced', origin, 'This is not converted: only rules with literal arguments are.');
  for (const file of files.filter(({ data }) => data.problems.length === 0)) {
    for (const rule of prefixRules(file)) readRule(source, file.path, rule, unread[0]);
    for (const { key, value } of file.data.root?.type === 'map' ? file.data.root.entries : []) {
      for (const call of key === 'prefix_rule' ? [] : itemsOf(value)) {
        const isGuard = (stringAt(call, 'decision') ?? 'allow') !== 'allow';
        source.lose(
          isGuard ? 'unenforced' : 'dropped',
          { path: file.path, offset: call.start },
          `Other runtimes have no counterpart of ${key}.`,
        );
      }
    }
  }
}

function readPaths(source: Source, paths: Keys, patternOf: (path: string) => Pattern | undefined): void {
  for (const path of paths.names()) {
    const pattern = patternOf(path);
    const access = pattern && paths.choice(path, DENIED_TOOLS);
    if (!access) continue;
    const [name, { origin }] = [`${path} = ${paths.peek(path)}`, access];
    for (const tool of access.value) source.add({ type: 'permission', name, origin, decision: 'deny', tool, pattern });
  }
}

function sandboxOfProfile(name: string): string {
  if (name === ':workspace') return 'workspace-write';
  return name === ':danger-full-access' ? 'danger-full-access' : 'read-only';
}

/** Reads the profile in force, with those that it extends, and returns the sandbox that they start from. */
export function readProfile(source: Source, config: Keys): Field<string> | undefined {
  const profiles = config.map('permissions');
  const seen = new Set<string>();
  let name = config.string('default_permissions');
  while (name && !name.value.startsWith(':') && !seen.has(name.value)) {
    seen.add(name.value);
    const profile = profiles.map(name.value);
    const filesystem = profile.map('filesystem');
    filesystem.skip('glob_scan_max_depth');
    readPaths(source, filesystem.map(':workspace_roots'), (glob) => ({
      type: 'path',
      base: 'project',
      glob: glob === '.' ? '**' : glob.replace(/^\.\//, ''),
    }));
    readPaths(source, filesystem, (path) => {
      if (path.startsWith('~/')) return { type: 'path', base: 'home', glob: path.slice(2) };
      return /^\/./.test(path) ? { type: 'path', base: 'root', glob: path.slice(1) } : undefined;
    });
    name = profile.string('extends') ?? name.with(':read-only');
  }
  return name?.with(sandboxOfProfile(name.value));
}
