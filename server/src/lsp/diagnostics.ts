import { join } from 'node:path';
import { type Connection, type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import type { Project } from '../core/project/project';
import type { Finding } from '../core/rules/rule';
import { RULE_FAILED } from '../core/rules/run';
import type { Checked } from '../core/service';
import { documentOf, toLocation, toRange, toUri } from './translate';

export const SOURCE = 'agentwright';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
} as const;

/** The rule pages ship with the program, so the link works offline and matches this version. */
function pageOf(rule: string): string {
  return toUri(join(__dirname, '..', 'docs', 'rules', `${rule}.md`));
}

export function toDiagnostic(project: Project, { path, range, severity, rule, message, related }: Finding): Diagnostic {
  return {
    range: toRange(documentOf(project, path), range),
    severity: SEVERITIES[severity],
    source: SOURCE,
    code: rule,
    codeDescription: rule === RULE_FAILED ? undefined : { href: pageOf(rule) },
    message,
    relatedInformation: related?.map((each) => ({ location: toLocation(project, each), message: each.message })),
  };
}

/** Sends a file's findings only when the editor does not have them yet. */
export class Publisher {
  private readonly sent = new Map<string, string>();

  constructor(private readonly connection: Connection) {}

  /** `typedIn` is the document that was just edited; its editor always gets an answer. */
  publish({ path, project, findings }: Checked, typedIn?: { uri: string; version: number }): void {
    const diagnostics = project ? findings.map((finding) => toDiagnostic(project, finding)) : [];
    const key = diagnostics.length > 0 ? JSON.stringify(diagnostics) : undefined;
    if (key === this.sent.get(path) && !(typedIn && project?.readings(path).length)) return;
    if (key) this.sent.set(path, key);
    else this.sent.delete(path);
    void this.connection.sendDiagnostics({ uri: typedIn?.uri ?? toUri(path), version: typedIn?.version, diagnostics });
  }
}
