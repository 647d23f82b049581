import type { Project } from '../../core/project/project';
import type { Finding, Severity } from '../../core/rules/rule';
import { Document } from '../../core/syntax/document';
import { lineAround, type Range } from '../../core/text';

/** Lines and columns start at 1. */
export interface Spot {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface ReportedFinding extends Spot {
  severity: Severity;
  rule: string;
  message: string;
  /** Whether `--fix` mends it. */
  fixable: boolean;
  related: (Spot & { message: string })[];
  sourceLine: string;
}

export interface Report {
  files: number;
  findings: ReportedFinding[];
  fixed: number | undefined;
}

export function spotOf(project: Project, path: string, range: Range): Spot {
  const { lines } = project.files.document(path) ?? new Document('');
  const [start, end] = [lines.positionAt(range.start), lines.positionAt(range.end)];
  return {
    file: project.display(path),
    line: start.line + 1,
    column: start.character + 1,
    endLine: end.line + 1,
    endColumn: end.character + 1,
  };
}

export function buildReport(project: Project, findings: readonly Finding[]): Pick<Report, 'findings'> {
  return {
    findings: findings.map(({ path, range, severity, rule, message, fixes, related }) => {
      const text = project.files.document(path)?.text ?? '';
      const line = lineAround(text, range.start);
      return {
        ...spotOf(project, path, range),
        severity,
        rule,
        message,
        fixable: fixes?.some((fix) => fix.safe) ?? false,
        related: (related ?? []).map((each) => ({ ...spotOf(project, each.path, each.range), message: each.message })),
        sourceLine: text.slice(line.start, line.end),
      };
    }),
  };
}
