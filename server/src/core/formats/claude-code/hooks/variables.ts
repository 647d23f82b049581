import type { AgentFile } from '../../../project/agent-file';
import { table } from '../settings/tables';
import { pluginRootFor } from './commands';
import { isToolEvent } from './events';

function meanings(name: 'variables' | 'inventedVariables'): Map<string, string> {
  const { examples = [], enumDescriptions = [] } = table('hooks', name);
  return new Map(examples.map((variable, index) => [variable as string, enumDescriptions[index] ?? '']));
}

/** The variables that Claude Code sets for hooks, each with its meaning. */
export function hookVariables(): Map<string, string> {
  return meanings('variables');
}

/** Where in the JSON input the value of a variable that does not exist is found. */
export function inputFieldFor(name: string): string | undefined {
  const [, field] = /^(?:CLAUDE_)?TOOL_INPUT_(\w+)$/.exec(name) ?? [];
  return field ? `.tool_input.${field.toLowerCase()}` : meanings('inventedVariables').get(name);
}

/** A clause that says why a hook of this file and event does not get the variable. */
export function whyUnset(name: string, event: string, file: AgentFile): string | undefined {
  const field = inputFieldFor(name);
  if (name === 'CLAUDE_SESSION_ID') return 'the variable is named CLAUDE_CODE_SESSION_ID';
  if (field) return `read ${field} from the JSON on standard input`;
  if (name.startsWith('CLAUDE_TOOL_')) return 'the call arrives as JSON on standard input';
  if (name === 'CLAUDE_SKILL_DIR') return "it exists only in a skill's text; hooks have CLAUDE_PLUGIN_ROOT";
  // A file in a collection, or a command beside skills, may end up anywhere.
  const isOutsidePlugins =
    file.place.scope !== 'collection' && file.kind.id !== 'claude-code/command' && !pluginRootFor(file);
  if (name.startsWith('CLAUDE_PLUGIN_') && isOutsidePlugins) return "only a plugin's hooks get it";
  if (name === 'CLAUDE_EFFORT' && event === 'SessionStart') return 'SessionStart hooks do not get it';
  const isMidSession = isToolEvent(event) || event === 'Stop' || event === 'UserPromptSubmit';
  return name === 'CLAUDE_ENV_FILE' && isMidSession
    ? `SessionStart hooks get it, and ${event} hooks do not`
    : undefined;
}
