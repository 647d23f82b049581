// Copilot's words for the neutral model's, in both directions.
import type { BuiltInTool, HookEvent, Tool } from '../../../convert/model';
import type { ToolNames } from '../../../convert/tools';

/** The names that VS Code shares with the CLI, where one grants no more than was asked for. */
export const TOOL_NAMES: ToolNames = {
  builtIn: {
    read: ['read'],
    grep: ['search'],
    glob: ['search'],
    write: ['create'],
    edit: ['edit'],
    shell: ['execute'],
    'web-fetch': ['web'],
    'web-search': ['web'],
    agent: ['agent'],
    skill: ['skill'],
    todo: ['todo'],
    'ask-user': ['ask_user'],
  },
  spellMcp: ({ server, tool }) => (server.includes('*') || /.\*|\*./.test(tool) ? undefined : `${server}/${tool}`),
  parseMcp(name) {
    const [, server, tool] = /^([^/]+)\/(.+)$/.exec(name) ?? [];
    return server && tool ? { server, tool } : undefined;
  },
};

/** Every spelling that grants a tool, in lower case. */
const SPELLINGS: Record<BuiltInTool, RegExp> = {
  read: /^(?:read|view|ls|notebookread|read\/readfile)$/,
  grep: /^(?:search|grep|codebase|search\/(?:codebase|textsearch))$/,
  glob: /^(?:search|glob|codebase|search\/(?:codebase|filesearch))$/,
  write: /^(?:create|edit|write|multiedit|notebookedit|edit\/createfile)$/,
  edit: /^(?:edit|write|multiedit|notebookedit|(?:edit\/)?editfiles)$/,
  shell: /^(?:execute|shell|bash|powershell|runcommands|execute\/runinterminal)$/,
  'web-fetch': /^(?:web|web_?fetch|(?:web\/)?fetch)$/,
  'web-search': /^(?:web|web_?search)$/,
  agent: /^(?:agent|task|custom-agent|(?:agent\/)?runsubagent)$/,
  skill: /^skill$/,
  todo: /^(?:todos?|todowrite|update_todo)$/,
  'ask-user': /^ask_user$/,
};

const EDITOR_TOOL_SET = /^(?:read|search|edit|execute|web|agent|vscode|browser)\//;

export function toolsOf(name: string): Tool[] {
  const builtIn = (Object.keys(SPELLINGS) as BuiltInTool[]).filter((tool) => SPELLINGS[tool].test(name.toLowerCase()));
  if (builtIn.length > 0) return builtIn;
  return [(!EDITOR_TOOL_SET.test(name) && TOOL_NAMES.parseMcp?.(name)) || { foreign: name }];
}

/** Each event under Copilot's own name and under Claude Code's, with which scripts get Claude Code's input. */
export const EVENTS: Partial<Record<HookEvent, [own: string, compatible: string]>> = {
  'before-tool': ['preToolUse', 'PreToolUse'],
  'after-tool': ['postToolUse', 'PostToolUse'],
  'after-tool-failure': ['postToolUseFailure', 'PostToolUseFailure'],
  'permission-request': ['permissionRequest', 'PermissionRequest'],
  'prompt-submit': ['userPromptSubmitted', 'UserPromptSubmit'],
  'session-start': ['sessionStart', 'SessionStart'],
  'session-end': ['sessionEnd', 'SessionEnd'],
  stop: ['agentStop', 'Stop'],
  'subagent-start': ['subagentStart', 'SubagentStart'],
  'subagent-stop': ['subagentStop', 'SubagentStop'],
  'before-compact': ['preCompact', 'PreCompact'],
  notification: ['notification', 'Notification'],
};

/** Tools as matchers name them under Copilot's own events. */
export const NATIVE_TOOLS: ToolNames = {
  builtIn: {
    read: ['view'],
    grep: ['grep'],
    glob: ['glob'],
    write: ['create'],
    edit: ['edit'],
    shell: ['bash', 'powershell'],
    'web-fetch': ['web_fetch'],
    'web-search': ['web_search'],
    agent: ['task'],
    skill: ['skill'],
    todo: ['update_todo'],
    'ask-user': ['ask_user'],
  },
};
