import { version } from '../../../../package.json';
import { formats } from '../../core/formats';
import { rulesById } from '../../core/rules';
import type { Report, Spot } from './report';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;

function physicalLocation({ file, line, column, endLine, endColumn }: Spot): object {
  return {
    artifactLocation: { uri: file.split('/').map(encodeURIComponent).join('/') },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  };
}

/** SARIF reads square brackets in a message as a link. */
function toMessage(text: string): object {
  return { text: text.replace(/[[\]\\]/g, '\\$&') };
}

export function sarifReport({ findings }: Report): string {
  const used = new Set(findings.map(({ rule }) => rule));
  const rules = [...rulesById(formats).values()]
    .map(([first]) => first)
    .filter(({ id }) => used.has(id))
    .map(({ id, summary, reason, severity }) => ({
      id,
      shortDescription: { text: summary },
      help: { text: reason, markdown: reason },
      defaultConfiguration: { level: LEVELS[severity] },
    }));
  const results = findings.map((finding) => ({
    ruleId: finding.rule,
    level: LEVELS[finding.severity],
    message: toMessage(finding.message),
    locations: [{ physicalLocation: physicalLocation(finding) }],
    relatedLocations: finding.related.map((each, id) => ({
      id,
      physicalLocation: physicalLocation(each),
      message: toMessage(each.message),
    })),
  }));
  const run = { tool: { driver: { name: 'Agentwright', version, rules } }, columnKind: 'utf16CodeUnits', results };
  return JSON.stringify(
    { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] },
    undefined,
    2,
  );
}
