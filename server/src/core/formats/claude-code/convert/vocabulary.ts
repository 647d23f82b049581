// Claude Code's words for the neutral model's, in both directions.

import { neutral } from '../../../convert/keys';
import type { HookEvent, Mode, Model, Tool } from '../../../convert/model';
import { type ToolNames, toolLabel, toolsNamed } from '../../../convert/tools';
import { mcpToolNamed } from '../../shared/convert/reading';
import { currentToolName, isDeadMcpGlob, mcpServerInToolName, toolNamed } from '../tools';

export const SETTINGS = '.claude/settings.json';

export const TOOL_NAMES: ToolNames = {
  builtIn: {
    read: ['Read'],
    grep: ['Grep'],
    glob: ['Glob'],
    write: ['Write'],
    edit: ['Edit'],
    shell: ['Bash'],
    'web-fetch': ['WebFetch'],
    'web-search': ['WebSearch'],
    agent: ['Agent'],
    skill: ['Skill'],
    todo: ['TodoWrite'],
    'ask-user': ['AskUserQuestion'],
  },
  spellMcp({ server, tool }) {
    return server.includes('*') ? undefined : `mcp__${mcpServerInToolName(server)}${tool === '*' ? '' : `__${tool}`}`;
  },
  parseMcp: mcpToolNamed,
};

/** In a subagent's `tools`, a wildcard inside a tool's name matches nothing. */
export const SUBAGENT_TOOL_NAMES: ToolNames = {
  ...TOOL_NAMES,
  spellMcp(tool) {
    const name = TOOL_NAMES.spellMcp?.(tool);
    return name && isDeadMcpGlob(name, 'allow') ? undefined : name;
  },
};

export function toolsOf(name: string): Tool[] {
  return toolNamed(name)?.action === 'todo' ? ['todo'] : toolsNamed(currentToolName(name), TOOL_NAMES);
}

/** A tool that Claude Code no longer has is not called there either, so the rest of a list loses nothing without it. */
export function withoutRemoved(tools: Tool[]): Tool[] {
  const live = tools.filter((tool) => toolNamed(toolLabel(tool))?.availability !== 'removed');
  return live.length > 0 ? live : tools;
}

export const EVENTS: Record<HookEvent, string> = {
  'before-tool': 'PreToolUse',
  'after-tool': 'PostToolUse',
  'after-tool-failure': 'PostToolUseFailure',
  'permission-request': 'PermissionRequest',
  'prompt-submit': 'UserPromptSubmit',
  'session-start': 'SessionStart',
  'session-end': 'SessionEnd',
  stop: 'Stop',
  'subagent-start': 'SubagentStart',
  'subagent-stop': 'SubagentStop',
  'before-compact': 'PreCompact',
  'after-compact': 'PostCompact',
  notification: 'Notification',
};

export const MODES: Record<Mode, string> = {
  ask: 'default',
  'accept-edits': 'acceptEdits',
  plan: 'plan',
  'deny-unlisted': 'dontAsk',
  'allow-all': 'bypassPermissions',
};

/** Not `bypassPermissions`, which Claude Code does not honour in a project's files. */
export function modeOf(name: unknown): Mode | undefined {
  const mode = name === 'manual' ? 'ask' : neutral(MODES, name);
  return mode === 'allow-all' ? undefined : mode;
}

export function modelOf(name: string): Model {
  if (/^(?:sonnet|opus|haiku|fable)/i.test(name))
    return { name: name.toLowerCase(), provider: 'anthropic', isAlias: true };
  return { name, provider: name.includes('claude') ? 'anthropic' : undefined };
}

export function runsModel({ name, provider }: Model): boolean {
  return provider === 'anthropic' || (provider === undefined && /^(?:claude-[a-z\d-]+|sonnet|opus|haiku)$/.test(name));
}
