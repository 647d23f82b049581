import type { AgentFile } from '../../../../project/agent-file';
import { stringFix } from '../../../../rules/fixes';
import type { Fix, Rule } from '../../../../rules/rule';
import type { ShellScript } from '../../../../syntax/shell';
import { nodeAt, rangeInString, type StringNode, stringsOf } from '../../../../syntax/tree';
import { type Range, span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { settingsSources } from '../../settings/sources';
import { programCalls, shellLines } from '../commands';
import { withHook } from '../examples';
import { HOOK_KINDS, type Hook } from '../hooks';
import { inputFieldFor, whyUnset } from '../variables';

interface Use {
  hook: Hook;
  node: StringNode;
  name: string;
  range: Range;
  /** Standard input can be read only once, so only a lone use can be replaced by a read. */
  isLone: boolean;
}

function setsItself({ commands, constructs }: ShellScript, name: string): boolean {
  const isAssigned = commands.some(
    ({ assignments, words }) =>
      assignments.some((each) => each.name === name) ||
      words.some(({ value }) => value === name || value.startsWith(`${name}=`)),
  );
  const sourcesFile = commands.some(({ words }) => /^(?:source|\.|eval)$/.test(words[0]?.value ?? ''));
  return (
    isAssigned || (sourcesFile && !name.startsWith('CLAUDE_')) || constructs.some(({ loop }) => loop?.name === name)
  );
}

function usesIn(file: AgentFile): Use[] {
  const inShell = file.derive(shellLines).flatMap(({ hook, node, script }) => {
    const unset = script.variables.filter(({ name }) => whyUnset(name, hook.group.event, file));
    // With a fallback, the author has allowed for the variable's absence.
    const isAllowedFor = (name: string): boolean =>
      unset.some((each) => each.name === name && /[-=+]$/.test(each.operator ?? ''));
    return unset
      .filter(({ name }, index) => unset.findIndex((each) => each.name === name) === index)
      .filter(({ name }) => !isAllowedFor(name) && !setsItself(script, name))
      .map(({ name, range, operator }) => ({
        hook,
        node,
        name,
        range,
        isLone: unset.length === 1 && !operator && !/\b(?:jq|cat|read)\b/.test(node.value),
      }));
  });
  const inArguments = file.derive(programCalls).flatMap(({ hook, words }) =>
    words.flatMap((node) =>
      [...node.value.matchAll(/\$\{(\w+)\}/g)].map(({ 0: written, 1: name = '', index }) => ({
        hook,
        node,
        name,
        range: span(index, index + written.length),
        isLone: false,
      })),
    ),
  );
  return [...inShell, ...inArguments];
}

function fixesFor(file: AgentFile, { hook, node, name, range, isLone }: Use): Fix[] {
  const replace = (text: string): Fix[] => [stringFix(file, node, range, text)];
  if (name === 'CLAUDE_SKILL_DIR') return file.place.scope === 'plugin' ? [] : replace('${CLAUDE_PLUGIN_ROOT}');
  if (name === 'CLAUDE_PLUGIN_ROOT') return replace('${CLAUDE_PROJECT_DIR}');
  if (name === 'CLAUDE_SESSION_ID' && stringsOf(nodeAt(hook.node, 'args')).length === 0)
    return replace('${CLAUDE_CODE_SESSION_ID}');
  const field = inputFieldFor(name);
  return field && isLone ? replace(`$(jq -r ${field})`) : [];
}

export const unsetHookVariable: Rule = {
  id: 'unset-hook-variable',
  severity: 'warning',
  summary: 'A hook reads a variable that Claude Code does not set for it.',
  reason:
    'The tool, its input and the file path arrive as JSON on standard input, not in variables such as ' +
    '`$CLAUDE_FILE_PATH`. The shell puts nothing in their place, so a formatter gets no file and a guard sees no command.',
  evidence: OBSERVED,
  kinds: HOOK_KINDS,
  warnsEach: true,
  examples: {
    wrong: withHook('PostToolUse', { matcher: 'Edit|Write' }, { command: 'prettier --write "$CLAUDE_FILE_PATH"' }),
    right: withHook(
      'PostToolUse',
      { matcher: 'Edit|Write' },
      { command: 'prettier --write "$(jq -r .tool_input.file_path)"' },
    ),
  },
  check(file, report) {
    for (const use of usesIn(file)) {
      const { hook, node, name, range } = use;
      const reason = whyUnset(name, hook.group.event, file);
      if (!reason || settingsSources(file.project, file.place.root).some(({ root }) => nodeAt(root, 'env', name)))
        continue;
      report({
        range: rangeInString(file.text, node, range.start, range.end),
        message: `Claude Code does not set $${name} here: ${reason}.`,
        fixes: fixesFor(file, use),
      });
    }
  },
};
