import type { Rule } from '../../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../../rules/schema-faults';
import { SchemaView } from '../../../schema/lookup';
import { entriesOf, itemsOf, type MapEntry } from '../../../syntax/tree';
import { unwrapped } from '../wrapping';
import { traitsOf } from './traits';

const EVENTS = '{ "Stop": [{ "hooks": [{ "type": "command", "command": "make lint" }] }] }';

export const missingWrapper: Rule = {
  id: 'missing-wrapper',
  severity: 'error',
  summary: 'Servers or hooks stand at the top level of their file.',
  reason: 'A hooks file of Codex, Copilot, Cursor or a Gemini CLI extension needs the key `hooks` around its events.',
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => kind.role === 'hooks' && traitsOf(kind).hasHooks === true,
  supersedes: ['missing-key', 'unknown-key', 'misspelt-key'],
  examples: {
    wrong: { '.codex/hooks.json': `${EVENTS}\n` },
    right: { '.codex/hooks.json': `{ "hooks": ${EVENTS} }\n` },
  },
  check(file, report) {
    if (file.entry('hooks')) return;
    const top = SchemaView.of(file.kind.schema as string, file.data.root);
    const events = top.child('hooks').keys();
    const isEvent = ({ key }: MapEntry): boolean => events.includes(key);
    const outcome = top.get('x-missing') ?? top.get('x-invalid');
    if (!outcome || outcome.severity === 'off' || !entriesOf(file.data.root).some(isEvent)) return;
    // An event of another runtime moves with the rest.
    const fault = unwrapped(file, 'hooks', (entry) => isEvent(entry) || itemsOf(entry.value)[0]?.type === 'map');
    const { severity, effect } = outcome;
    if (fault) report({ ...fault, severity, effect, message: `${effect}: the events must be inside "hooks".` });
  },
};
