// Between the core's paths and offsets and the protocol's URIs and positions.
import type * as lsp from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { Location } from '../core/features/navigation';
import type { Project } from '../core/project/project';
import { Document } from '../core/syntax/document';
import { type Range, span } from '../core/text';
import { toCorePath } from '../host/disk';

export function toPath(uri: string): string {
  return toCorePath(URI.parse(uri).fsPath);
}

export function toUri(path: string): string {
  return URI.file(path).toString();
}

export function documentOf(project: Project, path: string): Document {
  return project.files.document(path) ?? new Document('');
}

export function toRange({ lines }: Document, range: Range): lsp.Range {
  return { start: lines.positionAt(range.start), end: lines.positionAt(range.end) };
}

export function fromRange({ lines }: Document, range: lsp.Range): Range {
  return span(lines.offsetAt(range.start), lines.offsetAt(range.end));
}

export function toLocation(project: Project, { path, range }: Location): lsp.Location {
  // The start of a file needs no reading, which matters for long lists.
  return { uri: toUri(path), range: toRange(range.end === 0 ? new Document('') : documentOf(project, path), range) };
}
