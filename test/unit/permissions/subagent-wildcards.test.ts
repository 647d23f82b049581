// Which wildcards work in a subagent's lists, as observed on Claude Code.
import { expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { page } from '../../support/verdicts';

const unknown = (keys) =>
  severities({ '.claude/agents/scout.md': page(`name: scout\ndescription: Finds issues.\n${keys}`) }, 'unknown-tool');

it.each(['tools: mcp__github', 'tools: mcp__github__*', 'disallowedTools: mcp__github__*', 'disallowedTools: mcp__*'])(
  'accepts %s',
  (keys) => expect(unknown(keys)).toEqual([]),
);

it.each([
  'tools: Read, mcp__github__get_*',
  'tools: Read, mcp__github__*_issue',
  'tools: Read, mcp__github__.*',
  'tools: Read, mcp__*__query',
  'tools: Read, mcp__*',
  'disallowedTools: mcp__github__delete_*',
  'disallowedTools: mcp__*__query',
  'disallowedTools: mcp__git*',
])('reports %s', (keys) => expect(unknown(keys)).toEqual(['warning']));
