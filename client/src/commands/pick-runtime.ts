import * as vscode from 'vscode';
import type { RuntimeInfo } from '../../../server/src/lsp/protocol';

/** Those that the project uses come first, unless `usedLast`. One candidate needs no question. */
export async function pickRuntime(
  runtimes: readonly RuntimeInfo[],
  title: string,
  usedLast = false,
): Promise<RuntimeInfo | undefined> {
  if (runtimes.length === 1) return runtimes[0];
  const items = [...runtimes]
    .sort((a, b) => (Number(b.isUsed) - Number(a.isUsed)) * (usedLast ? -1 : 1))
    .map((runtime) => ({
      label: runtime.name,
      description: runtime.isUsed ? 'used in this project' : undefined,
      runtime,
    }));
  return (await vscode.window.showQuickPick(items, { title }))?.runtime;
}
