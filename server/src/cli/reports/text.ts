import type { Severity } from '../../core/rules/rule';
import { count } from '../../core/words';
import { type Colour, paint, plain } from '../terminal';
import type { Report, ReportedFinding } from './report';

const COLOURS: Record<Severity, Colour> = { error: 'red', warning: 'yellow', info: 'cyan' };
const FRAME_WIDTH = 110;

function codeFrame({ sourceLine, line, column, endLine, endColumn, severity }: ReportedFinding): string[] {
  if (sourceLine === '') return [];
  const from = column > FRAME_WIDTH - 30 ? column - 30 : 0;
  const lead = from > 0 ? '…' : '';
  const shown = lead + sourceLine.slice(from, from + FRAME_WIDTH) + (sourceLine.length > from + FRAME_WIDTH ? '…' : '');
  const start = column - 1 - from + lead.length;
  const length = Math.min(line === endLine ? endColumn - column : shown.length, shown.length - start);
  const gutter = String(line).padStart(4);
  const marks = ' '.repeat(start) + paint(COLOURS[severity], '^'.repeat(Math.max(1, length)));
  return [
    `${paint('dim', `${gutter} |`)} ${plain(shown).replaceAll('\t', ' ')}`,
    `${paint('dim', `${' '.repeat(gutter.length)} |`)} ${marks}`,
  ];
}

function describe(finding: ReportedFinding): string {
  const { file, line, column, severity, rule, message, related } = finding;
  const head = `${paint('bold', `${plain(file)}:${line}:${column}`)} ${paint(COLOURS[severity], severity)} ${paint('dim', rule)}`;
  const notes = related.map((each) =>
    paint('dim', plain(`  ${each.file}:${each.line}:${each.column} ${each.message}`)),
  );
  return [head, `  ${plain(message)}`, ...codeFrame(finding), ...notes, ''].join('\n');
}

export function summary({ files, findings, fixed }: Report): string {
  if (files === 0) return 'No agent files found.';
  const tally = (severity: Severity): number => findings.filter((finding) => finding.severity === severity).length;
  const totals =
    findings.length === 0
      ? 'no findings'
      : `${count(tally('error'), 'error')}, ${count(tally('warning'), 'warning')}, ${tally('info')} info`;
  const fixable = findings.filter((finding) => finding.fixable).length;
  const fixes = fixed ? ` Fixed ${fixed}.` : fixable > 0 ? ` --fix mends ${fixable}.` : '';
  return `Checked ${count(files, 'file')}: ${totals}.${fixes}`;
}

export function textReport(report: Report): string {
  return [...report.findings.map(describe), summary(report)].join('\n');
}
