// Reads and writes hooks in the nested shape, given one runtime's words for them.

import type { Keys } from '../../../convert/keys';
import type { Hook, HookEvent, Tool } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import type { Source } from '../../../convert/source';
import { spellTools, type ToolNames, toolsNamed } from '../../../convert/tools';
import { commandText, handlersOf, isToolEvent, scriptsOf, withoutOuterGroup } from './hooks';

export interface HookVocabulary {
  events: Partial<Record<HookEvent, string>>;
  /** As matchers spell them. */
  tools: ToolNames;
  /** A global expression for the ways in which a command names the project's root. */
  projectFolder: RegExp;
  /** Takes the keys of a handler beyond its command. */
  details(handler: Keys): Partial<Hook>;
}

function matchedTools(matcher: string, names: ToolNames): Tool[] {
  const choices = withoutOuterGroup(matcher);
  if (/[()[\]{}]/.test(choices)) return [{ foreign: matcher }];
  return choices
    .split('|')
    .flatMap((choice) => toolsNamed(choice.replace(/^\^|\$$/g, '').replaceAll('.*', '*'), names));
}

/** `events` is the map under `hooks`. A handler for which `isOff` holds does not run in the source. */
export function readHooks(
  source: Source,
  events: Keys,
  words: HookVocabulary,
  isOff?: (handler: Keys) => boolean,
): void {
  for (const [event, name] of Object.entries(words.events) as [HookEvent, string][]) {
    for (const { handler, matcher: written } of handlersOf(events, name)) {
      const matcher = event === 'stop' || event === 'prompt-submit' ? undefined : written;
      const command = handler.string('type')?.value === 'command' ? handler.string('command') : undefined;
      if (!command || isOff?.(handler)) {
        handler.skipAll();
        const mayGuard = event === 'before-tool' && handler.peek('type') === 'mcp_tool';
        const why = command ? 'it is switched off' : 'it runs no shell command';
        source.lose(mayGuard ? 'unenforced' : 'dropped', handler.origin, `This ${name} hook is not converted: ${why}.`);
        continue;
      }
      source.add({
        type: 'hook',
        name: `${name} ${command.value}`,
        origin: handler.origin,
        event,
        command: commandText(command.value, words.projectFolder, command.origin),
        tools: isToolEvent(event) ? matcher?.with(matchedTools(matcher.value, words.tools)) : undefined,
        matcher: isToolEvent(event) ? undefined : matcher,
        scripts: scriptsOf(source, command.value.replace(words.projectFolder, '.'), source.root),
        ...words.details(handler),
      });
    }
  }
}

/** The names of the hook's tools as expressions; undefined if it fires for all. */
export function matcherChoices(out: Output, hook: Hook, names: ToolNames): string[] | undefined {
  const spellMcp: ToolNames['spellMcp'] = (tool) =>
    names.spellMcp?.(tool)?.replaceAll('.', '\\.').replaceAll('*', '.*');
  return spellTools(out, hook.tools, { ...names, spellMcp }, hook.event === 'before-tool' ? 'unenforced' : 'dropped');
}

/** A hook's command followed by the text of its scripts. */
export function codeOf(out: Output, hook: Hook, command: string): string {
  return [command, ...(hook.scripts ?? []).map(({ source }) => out.project.files.document(source)?.text ?? '')].join(
    '\n',
  );
}
