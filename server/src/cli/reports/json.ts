import type { Report } from './report';

export function jsonReport({ files, fixed, findings }: Report): string {
  return JSON.stringify(
    { files, fixed, findings: findings.map(({ sourceLine: _, ...finding }) => finding) },
    undefined,
    2,
  );
}
