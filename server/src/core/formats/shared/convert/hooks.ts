// What the readers and writers of hooks have in common.
import type { Keys } from '../../../convert/keys';
import { canBlock } from '../../../convert/losses';
import type { Field, Hook, HookEvent, Origin, Resource, Text, Tool } from '../../../convert/model';
import type { Source } from '../../../convert/source';
import { locatedAt, marksOf, tokenise } from '../../../convert/text';
import { isInside, relative, resolve } from '../../../paths';

/** Claude Code's names for a root, which hooks keep when they are copied to other runtimes. */
export const ROOT_VARIABLE =
  /\$(?:CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT)\b|\{CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT)(?::-\.)?\})/g;
const PROJECT_FOLDER = /\$(?:(?:CLAUDE|CURSOR)_PROJECT_DIR\b|\{(?:CLAUDE|CURSOR)_PROJECT_DIR(?::-\.)?\})/g;

export function isToolEvent(event: HookEvent): boolean {
  return event.includes('tool') || event === 'permission-request';
}

/** A hook that could have blocked a call is unenforced where it is missing; any other is merely lost. */
export function hookLoss(event: HookEvent): 'unenforced' | 'dropped' {
  return canBlock(event) ? 'unenforced' : 'dropped';
}

/** Takes `matcher`; undefined where it matches everything. */
export function matcherIn(keys: Keys): Field<string> | undefined {
  const matcher = keys.string('matcher');
  return matcher && !['', '*', '.*'].includes(matcher.value) ? matcher : undefined;
}

/**
 * Takes the groups under an event, and gives each handler with its group's matcher.
 * If `mayBeFlat`, an item without `hooks` is its own handler.
 */
export function handlersOf(
  events: Keys,
  event: string,
  mayBeFlat = false,
): { handler: Keys; matcher: Field<string> | undefined }[] {
  return events.maps(event).flatMap((group) => {
    const matcher = matcherIn(group);
    const handlers = mayBeFlat && !group.peek('hooks') ? [group] : group.maps('hooks');
    return handlers.map((handler) => ({ handler, matcher }));
  });
}

/** `a|b` for `^(a|b)$` and the like. */
export function withoutOuterGroup(matcher: string): string {
  return matcher.replace(/^\^?\((?:\?:)?([^()]*)\)\$?$/, '$1');
}

/** A shell line in which the global expression `projectFolder` finds the project's root. */
export function commandText(line: string, projectFolder: RegExp, origin: Origin): Text {
  const marks = marksOf(line, projectFolder, () => ({ type: 'variable', name: 'project-folder' }));
  return locatedAt(origin, tokenise(origin.path, line, marks));
}

/** Reports a handler that has no shell line. `spelt` is the source's name for the event. */
export function loseHandler(source: Source, handler: Keys, spelt: string, event: HookEvent): undefined {
  handler.skipAll();
  const message = `This ${spelt} hook is not converted: only hooks that run a POSIX shell command are.`;
  source.lose(hookLoss(event), handler.origin, message);
  return undefined;
}

/** The project's files that a hook's command names. */
export function scriptsOf(source: Source, command: string, root: string): Resource[] {
  const words = command
    .replace(ROOT_VARIABLE, '.')
    .replace(/["']/g, '')
    .split(/[\s;|&()<>=]+/);
  const paths = new Set(words.filter((word) => word.includes('/')).map((word) => resolve(root, word)));
  return [...paths]
    .filter(
      (path) =>
        isInside(root, path) &&
        !path.includes('/node_modules/') &&
        source.project.files.isFile(path) &&
        source.mayCopy(path),
    )
    .map((path) => ({ path: relative(root, path), source: path }));
}

/** The tools of a matcher that is a plain choice of names; any other expression stays foreign. */
export function toolsOfMatcher(matcher: string, toolsNamed: (name: string) => Tool[]): Tool[] {
  const choices = withoutOuterGroup(matcher).split('|');
  const names = choices.map((choice) => choice.replace(/^\^|\$$/g, ''));
  return names.every((name) => /^[\w:-]+$/.test(name)) ? names.flatMap(toolsNamed) : [{ foreign: matcher }];
}

/** The parts of a hook that its shell line gives; without a line, the entry is reported. */
export function hookOf(
  source: Source,
  keys: Keys,
  spelt: string,
  event: HookEvent,
  line: string | undefined,
): Hook | undefined {
  if (line === undefined) return loseHandler(source, keys, spelt, event);
  const { origin } = keys;
  const command = commandText(line, PROJECT_FOLDER, origin);
  const scripts = scriptsOf(source, line.replace(PROJECT_FOLDER, '.'), source.root);
  return { type: 'hook', name: `${spelt} ${line}`, origin, event, command, scripts };
}
