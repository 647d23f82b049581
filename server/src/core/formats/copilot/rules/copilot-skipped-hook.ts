import { editChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Rule } from '../../../rules/rule';
import { isWellFormed } from '../../../rules/schema-faults';
import { removeEntries } from '../../../syntax/edits';
import { entryOf, nodeAt, stringAt } from '../../../syntax/tree';
import { lineAround, span } from '../../../text';
import { type HookEntry, hookEntries } from '../../shared/hooks/entries';
import { OBSERVED } from '../evidence';

/** Only what no dialect of regular expressions accepts; the expression is never run. */
function isBroken(expression: string): boolean {
  try {
    new RegExp(expression.replace(/\(\?[a-zA-Z-]+\)|(?<=\()\?P?<\w+>/g, ''));
    return false;
  } catch {
    return true;
  }
}

function matcherFault({ event, matcher, node }: HookEntry): string | undefined {
  if (!matcher || !/^(?:pre|post)ToolUse$/i.test(event)) return undefined;
  if (matcher.value === '') return nodeAt(node, 'matcher') ? 'a matcher cannot be empty' : undefined;
  // Under Claude Code's name for the event, a star means every tool, as it does there.
  if (matcher.value === '*' && /^[A-Z]/.test(event)) return undefined;
  return isBroken(matcher.value) ? 'the matcher is not a regular expression' : undefined;
}

/** The key for which Copilot skips a hook of its own shape, and why. */
function keyFault({ event, node }: HookEntry): [key: string, cause: string] | undefined {
  const type = stringAt(node, 'type');
  if (nodeAt(node, 'exec') && ['bash', 'powershell', 'command'].some((key) => nodeAt(node, key)))
    return ['exec', 'it has both "exec" and a shell command'];
  if (!/^(?:preToolUse|preMcpToolCall|permissionRequest)$/.test(event)) return undefined;
  if (type === 'prompt' && event === 'preToolUse') return ['type', `a prompt cannot run on ${event}`];
  // A variable in the user's environment can let a local address through.
  const isPlain = /^http:\/\/(?!localhost\b|127\.|\[::1\])/i.test(stringAt(node, 'url') ?? '');
  return type === 'http' && isPlain ? ['url', `on ${event} the address must start with https://`] : undefined;
}

function withoutMatcher({ path, text }: AgentFile, { node, matcher }: HookEntry): Fix[] {
  const entry = entryOf(node, 'matcher');
  if (!entry || node.type !== 'map' || !['', '*'].includes(matcher?.value as string)) return [];
  return [{ title: 'Match every tool', safe: false, change: editChange(path, ...removeEntries(text, node, entry)) }];
}

export const copilotSkippedHook: Rule = {
  id: 'copilot-skipped-hook',
  severity: 'error',
  summary: 'A Copilot hook has no command, a matcher that does not compile, or a form that its event refuses.',
  reason:
    'Copilot skips the hook and says so only in its log. To match every tool, leave `matcher` out: `*` is no expression.',
  evidence: OBSERVED,
  kinds: ['copilot/hooks', 'copilot/settings'],
  examples: {
    wrong: {
      '.github/hooks/guard.json': '{ "hooks": { "preToolUse": [{ "matcher": "*", "bash": "make guard" }] } }\n',
    },
    right: { '.github/hooks/guard.json': '{ "hooks": { "preToolUse": [{ "bash": "make guard" }] } }\n' },
  },
  check(file, report) {
    if (!isWellFormed(file)) return;
    for (const hook of hookEntries(file.node('hooks'))) {
      const { node, matcher, commands } = hook;
      const fault = matcherFault(hook);
      if (matcher && fault) {
        const range = span(matcher.start, matcher.end);
        report({ range, message: `Copilot skips the hook: ${fault}.`, fixes: withoutMatcher(file, hook) });
      }
      const [key = '', cause] = keyFault(hook) ?? [];
      const entry = cause && entryOf(node, key);
      if (entry) report({ range: entry.keyRange, message: `Copilot skips the hook: ${cause}.` });
      if (node.type === 'map' && commands.length === 0 && (stringAt(node, 'type') ?? 'command') === 'command') {
        const range = span(node.start, Math.min(node.end, lineAround(file.text, node.start).end));
        report({ range, message: 'Copilot skips the hook: it has no "bash", "powershell" or "command".' });
      }
    }
  },
};
