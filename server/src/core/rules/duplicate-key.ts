import { editChange } from '../change';
import type { AgentFile } from '../project/agent-file';
import { SchemaView } from '../schema/lookup';
import { entryRange, removeEntries } from '../syntax/edits';
import { type DataNode, type MapEntry, type MapNode, plainValue } from '../syntax/tree';
import { isSameValue } from '../values';
import { quote } from '../words';
import { removesOnly } from './fixes';
import type { Rule } from './rule';
import { isWellFormed, SCHEMA_EVIDENCE } from './schema-faults';

interface Repeat {
  map: MapNode;
  earlier: MapEntry;
  later: MapEntry;
}

export function repeatedKeys(node: DataNode | undefined, found: Repeat[] = []): Repeat[] {
  if (node?.type === 'list') for (const item of node.items) repeatedKeys(item, found);
  if (node?.type !== 'map') return found;
  const seen = new Map<string, MapEntry>();
  for (const later of node.entries) {
    const earlier = seen.get(later.key);
    // A key that is itself a list or a map has no name.
    if (earlier && later.key !== '') found.push({ map: node, earlier, later });
    seen.set(later.key, later);
    repeatedKeys(later.value, found);
  }
  return found;
}

/** A top-level key, such as a colour, for which even a wrong value is only information. */
function isCosmetic({ kind, data }: AgentFile, map: MapNode, { key }: MapEntry): boolean {
  if (!kind.schema || map !== data.root) return false;
  return SchemaView.of(kind.schema, map).child(key).get('x-invalid')?.severity === 'info';
}

export const duplicateKey: Rule = {
  id: 'duplicate-key',
  severity: 'error',
  summary: 'A key is given twice.',
  reason:
    'Most runtimes keep the last value and lose the first, which is a warning, or information for a cosmetic key such as `color`. Some refuse the whole file.',
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => kind.schema !== undefined || kind.onDuplicateKey !== undefined,
  examples: {
    wrong: { '.agentwright.json': '{\n  "ignore": ["vendor"],\n  "ignore": ["dist"]\n}\n' },
    right: { '.agentwright.json': '{\n  "ignore": ["vendor", "dist"]\n}\n' },
  },
  check(file, report) {
    const outcome = file.kind.onDuplicateKey;
    const refusal = outcome?.severity;
    if (refusal === 'off' || !isWellFormed(file)) return;
    for (const { map, earlier, later } of repeatedKeys(file.data.root)) {
      const isSame = isSameValue(plainValue(earlier.value), plainValue(later.value));
      const edits = removeEntries(file.text, map, earlier);
      const change = editChange(file.path, ...edits);
      report({
        range: later.keyRange,
        severity: refusal ?? (isSame || isCosmetic(file, map, later) ? 'info' : 'warning'),
        effect: outcome?.effect,
        message: `${outcome?.effect ?? `${file.format.name} keeps only this last value`}: ${quote(later.key)} is given twice.`,
        related: [{ path: file.path, range: earlier.keyRange, message: 'The earlier value.' }],
        // Where the file was refused, mending it brings all else in it to life.
        fixes: [
          {
            title: 'Remove the earlier value',
            safe: isSame && !outcome && removesOnly(file.text, edits, entryRange(later)),
            change,
          },
        ],
      });
    }
  },
};
