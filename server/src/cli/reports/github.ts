import type { Report } from './report';
import { summary } from './text';

const COMMANDS = { error: 'error', warning: 'warning', info: 'notice' } as const;

function escapeData(text: string): string {
  return text.replace(/[%\r\n]/g, encodeURIComponent);
}

function escapeProperty(text: string): string {
  return text.replace(/[%\r\n:,]/g, encodeURIComponent);
}

export function githubReport(report: Report): string {
  const annotations = report.findings.map(({ severity, file, line, endLine, column, endColumn, rule, message }) => {
    // GitHub takes columns only within one line.
    const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : '';
    const place = `file=${escapeProperty(file)},line=${line},endLine=${endLine}${columns}`;
    return `::${COMMANDS[severity]} ${place},title=${rule}::${escapeData(message)}`;
  });
  return [...annotations, summary(report)].join('\n');
}
