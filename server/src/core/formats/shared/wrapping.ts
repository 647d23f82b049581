import { replaceChange } from '../../change';
import type { AgentFile } from '../../project/agent-file';
import type { Problem } from '../../rules/rule';
import { isWellFormed } from '../../rules/schema-faults';
import { spellJson } from '../../syntax/edits';
import { entriesOf, type MapEntry, plainValue } from '../../syntax/tree';
import { span } from '../../text';

/** Where a JSON file has at its top level what belongs under `key`: the place, and the fix that wraps it. */
export function unwrapped(
  file: AgentFile,
  key: string,
  belongsInside: (entry: MapEntry) => boolean,
): Pick<Problem, 'range' | 'fixes'> | undefined {
  const { root } = file.data;
  if (!root || file.entry(key) || !isWellFormed(file) || !entriesOf(root).some(belongsInside)) return undefined;
  const pick = (isInside: boolean): object =>
    Object.fromEntries(
      entriesOf(root)
        .filter((entry) => belongsInside(entry) === isInside)
        .map((entry) => [entry.key, plainValue(entry.value)]),
    );
  const range = span(root.start, root.end);
  const change = replaceChange(
    file.path,
    range,
    spellJson(file.text, root.start, { ...pick(false), [key]: pick(true) }),
  );
  // Writing the file anew would lose a comment.
  return { range, fixes: file.data.problems.length > 0 ? [] : [{ title: `Wrap in "${key}"`, safe: false, change }] };
}
