import { editChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Rule } from '../../../rules/rule';
import { unknownKeys } from '../../../rules/schema-faults';
import { SchemaView } from '../../../schema/lookup';
import { appendMember, removeEntries, spell } from '../../../syntax/edits';
import { entryOf, isString } from '../../../syntax/tree';
import { lineAround, lineBreakOf, span } from '../../../text';
import { quote } from '../../../words';
import type { Format } from '../../format';
import { portableSkill, SPECIFIED } from './examples';

/** A runtime that reads this file, or that the project uses, and that gives the key a meaning. */
function runtimeReading({ project, path }: AgentFile, key: string): Format | undefined {
  const readers = project.readings(path).map(({ format }) => format);
  return project.formats.find(
    (format) =>
      format.isRuntime &&
      (readers.includes(format) || project.provesUseOf(format.id)) &&
      format.kinds.some(
        ({ role, schema }) => role === 'skill' && schema && SchemaView.of(schema, undefined).child(key).isKnown,
      ),
  );
}

export const extraKey: Rule = {
  id: 'agent-skills-extra-key',
  severity: 'warning',
  summary: 'A skill has a key that the Agent Skills standard does not define.',
  reason:
    'The standard has six keys and its validator refuses any other. Data such as `version` and `author` belongs under ' +
    "`metadata`. A key that one of the project's runtimes reads is only information.",
  evidence: SPECIFIED,
  kinds: ['agent-skills/skill'],
  supersedes: ['unknown-key'],
  examples: {
    wrong: portableSkill('name: notes\nauthor: docs-team'),
    right: portableSkill('name: notes\nmetadata:\n  author: docs-team'),
  },
  check(file, report) {
    for (const { entry, map, mistake } of file.derive(unknownKeys)) {
      if (mistake) continue;
      const runtime = runtimeReading(file, entry.key);
      const { value } = entry;
      const fixes: Fix[] = [];
      const metadata = file.node('metadata');
      if (
        !runtime &&
        value.type === 'scalar' &&
        value.value !== null &&
        !map.inline &&
        (!metadata || (metadata.type === 'map' && !entryOf(metadata, entry.key)))
      ) {
        const text = isString(value) ? value.value : file.text.slice(value.start, value.end);
        const member = `${spell(entry.key, 'yaml')}: ${JSON.stringify(text)}`;
        const edits = metadata
          ? [...removeEntries(file.text, map, entry), appendMember(file.text, metadata, member)]
          : [
              {
                range: span(entry.keyRange.start, lineAround(file.text, value.end - 1).end),
                text: `metadata:${lineBreakOf(file.text)}  ${member}`,
              },
            ];
        fixes.push({ title: 'Move it under "metadata"', safe: false, change: editChange(file.path, ...edits) });
      }
      report({
        range: entry.keyRange,
        severity: runtime ? 'info' : 'warning',
        message: `The Agent Skills validator refuses ${quote(entry.key)}: the standard has no such key${runtime ? `, although ${runtime.name} accepts it` : ''}.`,
        fixes,
      });
    }
  },
};
