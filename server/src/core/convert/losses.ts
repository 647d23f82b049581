import { quote } from '../words';
import { Field, type Hook, type HookEvent, type Item, type Mode, type Origin, type Permission } from './model';

/** In the order of the report. */
export const LOSS_KINDS = ['unenforced', 'widened', 'withheld', 'narrowed', 'dropped', 'approximated'] as const;

/**
 * - `unenforced`: a guard of the source, such as a deny rule, does not hold in the target.
 * - `withheld`, `widened`: the agent could do more, and the user has not, or has, accepted that. See `Output.widen`.
 * - `narrowed`: the agent can do less.
 * - `dropped`: it is not in the output.
 * - `approximated`: it is there in another form.
 */
export type LossKind = (typeof LOSS_KINDS)[number];

export interface Loss {
  kind: LossKind;
  origin: Origin;
  message: string;
  /** The id that accepts a withheld item. */
  widening?: string;
}

const NOUNS: Partial<Record<Item['type'], string>> = { 'mcp-server': 'MCP server', knowledge: 'knowledge file' };

/** Such as `the subagent "reviewer"`. */
export function describe(item: Item): string {
  const noun = item.type === 'permission' ? `${item.decision} rule` : (NOUNS[item.type] ?? item.type);
  return `the ${noun} ${quote(item.name)}`;
}

function isStrict(mode: Mode): boolean {
  return mode === 'plan' || mode === 'deny-unlisted';
}

export function canBlock(event: HookEvent): boolean {
  return event === 'before-tool' || event === 'permission-request';
}

/** Whether the item exists to stop something. */
export function isGuard(item: Item): boolean {
  if (item.type === 'permission') return item.decision !== 'allow';
  if (item.type === 'hook') return canBlock(item.event);
  return item.type === 'mode' && isStrict(item.mode);
}

const LIMITS = new Set([
  'tools',
  'deniedTools',
  'onlyTools',
  'readOnly',
  'manualOnly',
  'disabled',
  'matcher',
  'condition',
]);

function isLimit(property: string, value: unknown): boolean {
  if (property === 'mode') return isStrict(value as Mode);
  if (property === 'hooks' || property === 'permissions') return (value as (Hook | Permission)[]).some(isGuard);
  if (property === 'deniedTools' || property === 'runsIn') return (value as string | unknown[]).length > 0;
  return LIMITS.has(property);
}

export function fieldsOf(item: Item): { field: Field<unknown>; isLimit: boolean }[] {
  return Object.entries(item).flatMap(([property, field]) =>
    field instanceof Field ? { field, isLimit: isLimit(property, field.value) } : [],
  );
}
