import { type Keys, neutral } from '../../../convert/keys';
import type { Field, Hook, HookEvent, McpTool, Text, Tool } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import type { Source } from '../../../convert/source';
import { asWritten, render } from '../../../convert/text';
import { spellTools } from '../../../convert/tools';
import { parseRule } from '../../../permissions/rule';
import { isString } from '../../../syntax/tree';
import {
  commandText,
  handlersOf,
  isToolEvent,
  loseHandler,
  ROOT_VARIABLE,
  scriptsOf,
  withoutOuterGroup,
} from '../../shared/convert/hooks';
import { traitsOf } from '../../shared/rules/traits';
import { ignoresMatcher } from '../hooks/events';
import { spellUse, usesOf } from './permissions';
import { EVENTS, SETTINGS, TOOL_NAMES, toolsOf, withoutRemoved } from './vocabulary';

/** A regular expression is taken apart only where it is a plain choice of names. */
export function matchedTools(matcher: string): Tool[] {
  const choices = withoutOuterGroup(matcher);
  if (/[()[\]{}]/.test(choices)) return [{ foreign: matcher }];
  return choices.split(/[|,]/).flatMap((choice): Tool[] => {
    const name = choice.trim().replace(/^\^|\$$/g, '');
    if (/^mcp__[\w-]*\.?\*$/.test(name)) return toolsOf(name.replace(/\.?\*$/, '*'));
    const isExact = /^[\w-]+$/.test(name) && (!name.startsWith('mcp__') || name.includes('__', 5));
    return isExact ? toolsOf(name) : [{ foreign: choice }];
  });
}

/** One word of a shell line, in which only the root variables expand. */
function shellWord(word: string): string {
  return /^[\w./=:-]+$/.test(word)
    ? word
    : `"${word.replace(/["\\`]|\$(?!\{CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT)\})/g, '\\$&')}"`;
}

function commandOf(handler: Keys): Text | undefined {
  const command = handler.string('command');
  if (!command) return undefined;
  const args = handler.strings('args')?.value;
  const line = args ? [command.value, ...args].map(shellWord).join(' ') : command.value;
  return commandText(line, ROOT_VARIABLE, command.origin);
}

function readHandler(
  source: Source,
  handler: Keys,
  event: HookEvent,
  matcher: Field<string> | undefined,
  root: string,
): Hook | undefined {
  const type = handler.string('type')?.value;
  const command = type === 'command' && handler.peek('shell') !== 'powershell' ? commandOf(handler) : undefined;
  if (!command) return loseHandler(source, handler, EVENTS[event], event);
  handler.skip('shell');
  const line = asWritten(command);
  if (line.includes('CLAUDE_PLUGIN_ROOT')) {
    source.lose(
      'approximated',
      handler.origin,
      "The plugin's scripts that this hook names are copied into the project; files that they use are not.",
    );
  }
  const isOnTools = isToolEvent(event);
  const narrows = ignoresMatcher(EVENTS[event]) ? undefined : matcher;
  return {
    type: 'hook',
    name: `${EVENTS[event]} ${line}`,
    origin: handler.origin,
    event,
    command,
    tools: isOnTools ? narrows?.with(withoutRemoved(matchedTools(narrows.value))) : undefined,
    matcher: isOnTools ? undefined : narrows,
    condition: handler.take('if', (node) => (isString(node) ? usesOf(parseRule(node.value, 'deny'))[0] : undefined)),
    timeoutSeconds: handler.number('timeout'),
    statusMessage: handler.string('statusMessage'),
    background: handler.flag('async'),
    failsClosed: handler.choice('onFailure', { block: true }),
    scripts: scriptsOf(source, line, root),
  };
}

/** `events` is the map under `hooks`, and `root` the folder that its scripts are named from. */
export function readHooks(source: Source, events: Keys, root: string): { hooks: Hook[]; losesGuard: boolean } {
  const hooks: Hook[] = [];
  let losesGuard = false;
  for (const name of events.names()) {
    const event = neutral(EVENTS, name);
    if (!event) continue;
    for (const { handler, matcher } of handlersOf(events, name)) {
      const hook = readHandler(source, handler, event, matcher, root);
      if (hook) hooks.push(hook);
      else losesGuard ||= event === 'before-tool';
    }
  }
  return { hooks, losesGuard };
}

function spellMatcher(out: Output, hook: Hook): string | undefined {
  const spellMcp = ({ server, tool }: McpTool): string =>
    (server === '*' ? 'mcp__*' : `mcp__${server}__${tool}`).replaceAll('*', '.*');
  const names = spellTools(
    out,
    hook.tools,
    { ...TOOL_NAMES, spellMcp },
    hook.event === 'before-tool' ? 'unenforced' : 'dropped',
  );
  return names ? names.join('|') : out.take(hook.matcher);
}

/** Of a program that is built or installed later, so that it is none of the hook's scripts. */
const RELATIVE_PATH = /(?:^|[\s;&|"'])(?:\.\/|node_modules\/|\.venv\/)/;

/** Other runtimes start a hook in the project's root, and Claude Code wherever the model has gone with `cd`. */
function spellCommand(out: Output, hook: Hook): string {
  const command = render(out, hook.command, { projectFolder: '${CLAUDE_PROJECT_DIR}' });
  const needsRoot =
    !out.isSameRuntime &&
    (!!hook.scripts?.length || RELATIVE_PATH.test(command)) &&
    !/CLAUDE_PROJECT_DIR|--show-toplevel/.test(command) &&
    // The same hook in other words would run twice.
    !JSON.stringify(out.existing(SETTINGS) ?? '').includes(JSON.stringify(command));
  return needsRoot ? `cd "\${CLAUDE_PROJECT_DIR}" && ${command}` : command;
}

/** The event's name and the group for one hook; undefined if it would fire for no tool. */
export function spellHook(out: Output, hook: Hook): [event: string, group: object] | undefined {
  const matcher = spellMatcher(out, hook);
  if (hook.tools && !matcher) return undefined;
  if (!out.isSameRuntime && isToolEvent(hook.event)) {
    out.lose(
      'approximated',
      hook.origin,
      'Claude Code gives this hook its own tool names and input fields, and reads its own form of answer.',
    );
  }
  const condition = hook.condition && spellUse(out, hook.condition.value, 'deny');
  if (condition) out.take(hook.condition);
  const handler = {
    type: 'command',
    command: spellCommand(out, hook),
    if: condition,
    timeout: out.take(hook.timeoutSeconds) || undefined,
    statusMessage: out.take(hook.statusMessage),
    async: out.take(hook.background),
    onFailure: out.take(hook.failsClosed) && 'block',
  };
  return [EVENTS[hook.event], { matcher, hooks: [handler] }];
}

/** For a hook that is copied to the settings. Some runtimes run those too, besides their own. */
export function reportSecondRun(out: Output, { origin }: Hook): void {
  const { format } = out.source;
  if (!out.isInPlace || !format.kinds.some((kind) => traitsOf(kind).alsoRunsClaudeHooks)) return;
  const message = `${format.name} also runs the hooks of ${SETTINGS}, so it runs this one twice until you remove it here.`;
  out.lose('approximated', origin, message);
}

/** The `hooks` key of a skill or subagent. */
export function spellOwnHooks(out: Output, field: Field<Hook[]> | undefined): Record<string, object[]> | undefined {
  const groups = out.each(field?.value ?? [], (hook) => spellHook(out, hook) ?? out.drop('it fires for no tool there'));
  if (groups.length === field?.value.length) out.take(field);
  const events: Record<string, object[]> = {};
  for (const [event, group] of groups) events[event] = [...(events[event] ?? []), group];
  return groups.length > 0 ? events : undefined;
}
