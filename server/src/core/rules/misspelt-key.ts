import { editChange } from '../change';
import type { AgentFile } from '../project/agent-file';
import { findSchemaFaults, type KeyUse } from '../schema/validate';
import { renameKey } from '../syntax/edits';
import { type DataNode, entryOf, type MapEntry, type MapNode } from '../syntax/tree';
import { span } from '../text';
import { quote } from '../words';
import type { Fix, Rule } from './rule';
import { hasSchema, SCHEMA_EVIDENCE, schemaFaults, unknownKeys } from './schema-faults';

/** Such as `disabled: false` or `disabledTools: []`. */
function asksNothing(value: DataNode): boolean {
  if (value.type === 'scalar') return [null, false, '', 'default'].includes(value.value as string);
  return value.type === 'list' && value.items.length === 0;
}

/** Whether the value would be valid under `key`. Only the way down to it is validated, so a large file stays cheap. */
function holdsValue(file: AgentFile, { path, view, map, entry }: KeyUse, key: string): boolean {
  // A neighbour such as `type` can decide which schema applies.
  const neighbours = view.keys().flatMap((known) => entryOf(map, known) ?? []);
  let root: DataNode = { ...map, entries: [...neighbours, { ...entry, key }] };
  for (let depth = path.length - 1; depth >= 0; depth--) {
    const holder = file.node(...path.slice(0, depth));
    root =
      holder?.type === 'list'
        ? { ...holder, items: [root] }
        : { ...(holder as MapNode), entries: [{ ...(entryOf(holder, String(path[depth])) as MapEntry), value: root }] };
  }
  const { invalid, missing } = findSchemaFaults(file.kind.schema as string, root);
  return ![...invalid, ...missing].some((fault) => fault.path[path.length] === key);
}

export const misspeltKey: Rule = {
  id: 'misspelt-key',
  severity: 'error',
  summary: 'A key is a slip for a known one, or belongs to another format.',
  reason:
    'Most runtimes ignore a key that they do not know, so what it was meant to set or restrict does not happen. ' +
    'It is an error where the runtime refuses unknown keys, or needs the key that was meant, and information where the value is the default anyway, the right key is there too, or `tools` already sets the limit.',
  evidence: SCHEMA_EVIDENCE,
  kinds: hasSchema,
  warnsEach: true,
  examples: {
    wrong: {
      '.claude/agents/scout.md': '---\nname: scout\ndescription: Finds files.\nallowed-tools: Read\n---\n\nSearch.\n',
    },
    right: { '.claude/agents/scout.md': '---\nname: scout\ndescription: Finds files.\ntools: Read\n---\n\nSearch.\n' },
  },
  check(file, report) {
    for (const unknownKey of file.derive(unknownKeys)) {
      const { view, map, entry, mistake } = unknownKey;
      if (!mistake || mistake.severity === 'off') continue;
      const { use } = mistake;
      const unknown = view.inherited('x-unknown');
      const isNeeded = file.derive(schemaFaults).missing.some((fault) => fault.view.node === map && fault.key === use);
      const needed = isNeeded
        ? (view.child(use as string).inherited('x-missing') ?? view.inherited('x-invalid'))
        : undefined;
      const refusal = [needed, unknown].find((outcome) => outcome?.severity === 'error');
      if (mistake.isSlip && !refusal && !unknown) continue;
      // With the right key beside it, this one is there for another reader.
      const isSet = use !== undefined && entryOf(map, use) !== undefined;
      const effect =
        refusal?.effect ?? (isSet ? undefined : mistake.effect) ?? unknown?.effect ?? `${file.format.name} ignores it`;
      const cause = use ? `the key is "${use}", not ${quote(entry.key)}` : `${quote(entry.key)} is no key here`;
      const { value } = entry;
      const only = value.type === 'list' && value.items.length === 1 ? value.items[0] : value;
      const isDefault = use !== undefined && only?.type === 'scalar' && view.child(use).get('default') === only.value;
      const isAchieved = map === file.data.root && file.kind.achievesAnyway?.(file, entry);
      const isEmptyMap = map !== file.data.root && value.type === 'map' && value.entries.length === 0;
      const fixes: Fix[] = [];
      if (use && !isSet && holdsValue(file, unknownKey, use)) {
        // A key that starts to work can grant something, so the author decides.
        fixes.push({
          title: `Rename to "${use}"`,
          safe: false,
          change: editChange(file.path, renameKey(entry, use, file.data.syntax)),
        });
      }
      report({
        range: entry.keyRange,
        severity: refusal
          ? 'error'
          : isDefault || isSet || isAchieved || (!use && asksNothing(value)) || isEmptyMap
            ? 'info'
            : (mistake.severity ?? 'warning'),
        effect,
        disables: span(value.start, value.end),
        // With no key to rename it to, the author has to find another way, once.
        cause: use && !mistake.slight ? undefined : entry.key,
        isSlight: mistake.slight,
        message: `${effect}: ${cause}.`,
        fixes,
      });
    }
  },
};
