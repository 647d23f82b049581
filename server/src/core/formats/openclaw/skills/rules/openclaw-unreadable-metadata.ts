import { replaceChange } from '../../../../change';
import type { Fix, Rule } from '../../../../rules/rule';
import { isString, plainValue } from '../../../../syntax/tree';
import { lineAround, span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { skillDialect } from '../dialect';
import { skillWith } from '../examples';
import { SKILL_KIND } from '../kinds';

export const openclawUnreadableMetadata: Rule = {
  id: 'openclaw-unreadable-metadata',
  severity: 'warning',
  summary: "OpenClaw cannot read a skill's `metadata`, so its requirements and installers are lost.",
  reason:
    'When the value starts on the line of the key, OpenClaw reads that one line as JSON5, where strings need quotes. ' +
    'Valid YAML such as `{ openclaw: { os: [linux] } }` then gives nothing, and the skill is offered everywhere.',
  evidence: OBSERVED,
  kinds: [SKILL_KIND],
  examples: {
    wrong: skillWith('metadata: { openclaw: { requires: { bins: [jq] } } }'),
    right: skillWith('metadata: { "openclaw": { "requires": { "bins": ["jq"] } } }'),
  },
  check({ document, text, path }, report) {
    const entry = document.read(skillDialect).unreadableMetadata;
    const json = JSON.stringify(plainValue(entry?.value));
    if (!entry || !/openclaw|clawdbot/.test(json)) return;
    const { keyRange, value } = entry;
    const hasComment = /\s#/.test(text.slice(keyRange.end, lineAround(text, value.end).end));
    const change = replaceChange(path, span(value.start, value.end), json);
    const fixes: Fix[] = isString(value) || hasComment ? [] : [{ title: 'Write it as JSON', safe: false, change }];
    const cause = isString(value)
      ? 'the text is not valid JSON5'
      : 'it reads this one line as JSON5, in which strings need quotes';
    report({
      range: span(keyRange.start, Math.max(keyRange.end, lineAround(text, keyRange.start).end)),
      message: `OpenClaw ignores all of "metadata", its requirements included: ${cause}.`,
      fixes,
    });
  },
};
