import { loadSchema, type Schema } from '../../../schema/schema';
import { isListed, table } from '../settings/tables';

function events(): Record<string, Schema> {
  return loadSchema('claude-code/hooks').schema.properties ?? {};
}

export function eventNames(): string[] {
  return Object.keys(events());
}

export function isEvent(name: string): boolean {
  return Object.hasOwn(events(), name);
}

/** Whether the event's hooks can refuse an action. */
export function isGuardingEvent(name: string): boolean {
  return name.startsWith('P') && isListed(table('hooks', 'guardingEvents'), name);
}

export function isToolEvent(name: string): boolean {
  return isListed(table('hooks', 'toolEvents'), name);
}

export function ignoresMatcher(event: string): boolean {
  return isListed(table('hooks', 'eventsWithoutMatcher'), event);
}

/** What the matcher tests on an event that is not about a tool, where that is known. */
export function matcherSubject(event: string): Schema | undefined {
  return isEvent(event) ? table('hooks', 'matcherSubjects').properties?.[event] : undefined;
}
