import { editChange } from '../../../../change';
import type { AgentFile } from '../../../../project/agent-file';
import type { Fix, Rule } from '../../../../rules/rule';
import { isWellFormed } from '../../../../rules/schema-faults';
import { appendMember, entryRange, removeEntries } from '../../../../syntax/edits';
import { writeYaml } from '../../../../syntax/frontmatter';
import { entryOf, type MapEntry, type MapNode, plainValue } from '../../../../syntax/tree';
import { lineAround, lineBreakOf, type TextEdit } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { GATED, skillWith } from '../examples';
import { SKILL_KIND } from '../kinds';
import { sectionOf } from '../metadata';

const GATES = ['os', 'requires'];

/** A `requires` that lists other skills or packages, which no gate can test. */
function isNote({ key, value }: MapEntry): boolean {
  return key === 'requires' && !['bins', 'anyBins', 'env', 'config'].some((gate) => entryOf(value, gate));
}

function moveIntoSection(file: AgentFile, from: MapNode, entry: MapEntry): Fix[] {
  const { text } = file;
  const value = plainValue(entry.value);
  const section = sectionOf(file)?.value;
  const source = text.slice(entry.keyRange.start, lineAround(text, entry.value.end).end);
  let edits: TextEdit[];
  if (source.includes('#')) return [];
  if (section?.type === 'map' && text[section.start - 1] !== '"') {
    const member = section.inline
      ? `"${entry.key}": ${JSON.stringify(value)}`
      : writeYaml({ [entry.key]: value }).trimEnd();
    edits = [...removeEntries(text, from, entry), appendMember(text, section, member)];
  } else if (!file.entry('metadata')) {
    const block = writeYaml({ metadata: { openclaw: { [entry.key]: value } } }).trimEnd();
    edits = [{ range: entryRange(entry), text: block.replaceAll('\n', lineBreakOf(text)) }];
  } else return [];
  return [{ title: 'Move under metadata.openclaw', safe: false, change: editChange(file.path, ...edits) }];
}

export const openclawMisplacedMetadata: Rule = {
  id: 'openclaw-misplaced-metadata',
  severity: 'warning',
  summary: "A skill's `os` or `requires` is not under `metadata.openclaw`, so OpenClaw ignores it.",
  reason:
    'The skill loads without its gate, also where the programs that it needs are missing. OpenClaw reads ' +
    '`metadata.openclaw`, or `metadata.clawdbot` when that is absent, and never `metadata.moltbot`.',
  evidence: OBSERVED,
  kinds: [SKILL_KIND],
  supersedes: ['unknown-key', 'misspelt-key'],
  examples: { wrong: skillWith(`os: [linux]\n${GATED}`), right: skillWith(`${GATED}\n    os: [linux]`) },
  check(file, report) {
    const [root, metadata] = [file.data.root, file.node('metadata')];
    if (root?.type !== 'map' || !isWellFormed(file)) return;
    const section = sectionOf(file);
    // In a skill that says nothing to OpenClaw, these keys may be meant for another reader.
    const isMeant = file.place.standing === 'own';
    for (const map of isMeant ? [root, metadata] : []) {
      for (const entry of GATES.flatMap((key) => entryOf(map, key) ?? [])) {
        if (map?.type !== 'map' || entryOf(section?.value, entry.key)) continue;
        report({
          range: entry.keyRange,
          severity: isNote(entry) ? 'info' : 'warning',
          message: `OpenClaw ignores "${entry.key}" here and offers the skill anyway: it belongs under metadata.openclaw.`,
          fixes: moveIntoSection(file, map, entry),
        });
      }
    }
    const loose = section ? undefined : file.entry('openclaw');
    if (loose)
      report({ range: loose.keyRange, message: 'OpenClaw ignores this section: it belongs under "metadata".' });
    const moltbot = section ? undefined : entryOf(metadata, 'moltbot');
    if (moltbot) {
      const change = editChange(file.path, {
        range: moltbot.keyRange,
        text: file.text.slice(moltbot.keyRange.start, moltbot.keyRange.end).replace('moltbot', 'openclaw'),
      });
      report({
        range: moltbot.keyRange,
        severity: [...GATES, 'install'].some((key) => entryOf(moltbot.value, key)) ? 'warning' : 'info',
        cause: 'moltbot',
        message: 'OpenClaw ignores this section, its requirements included: the key is "openclaw", not "moltbot".',
        fixes: entryOf(metadata, 'openclaw') ? [] : [{ title: 'Rename to "openclaw"', safe: false, change }],
      });
    }
    const former = section?.key === 'openclaw' ? entryOf(metadata, 'clawdbot') : undefined;
    const lost = GATES.find((key) => entryOf(former?.value, key) && !entryOf(section?.value, key));
    if (former && lost) {
      report({
        range: former.keyRange,
        message: `OpenClaw ignores this section and its "${lost}": it reads only "openclaw" when both are there.`,
      });
    }
  },
};
