import * as vscode from 'vscode';
import type { Location, Range } from 'vscode-languageclient';

export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

export async function reveal({ uri, range }: Location): Promise<void> {
  await vscode.window.showTextDocument(vscode.Uri.parse(uri), { selection: toRange(range), preview: false });
}

/** Pick lists and lenses draw `$(name)` as an icon, and notifications draw `[text](target)` as a link. Users' text is neither. */
export function literal(text: string): string {
  return text.replaceAll('$(', '$\u200B(').replaceAll('](', ']\u200B(');
}

export function amount(value: number): string {
  return value.toLocaleString('en-US');
}
