import * as vscode from 'vscode';
import type { Location } from 'vscode-languageclient';
import type { CallVerdict } from '../../../server/src/lsp/protocol';
import type { Server } from '../server';
import { literal, reveal } from '../text';

interface Item extends vscode.QuickPickItem {
  rule?: Location;
}

const ICONS: Record<string, string> = { allow: 'pass', ask: 'question', deny: 'error' };
const EXAMPLES = ['Bash(npm test && git push)', 'Read(.env)', 'Edit(src/index.ts)', 'WebFetch(https://example.com)'];

function toItems({ parts }: CallVerdict): Item[] {
  return parts.map(({ call, decision, reason, rule }) => ({
    label: `$(${ICONS[decision] ?? 'info'}) ${decision}`,
    description: literal(call),
    detail: literal(reason),
    alwaysShow: true,
    rule,
  }));
}

/** Answers as the user types; choosing a part jumps to the rule that decided it. */
export function testToolCall(server: Server, uri: string | undefined): vscode.QuickPick<Item> {
  const pick = vscode.window.createQuickPick<Item>();
  const examples = EXAMPLES.map((label) => ({ label, description: 'example' }));
  let asking: vscode.CancellationTokenSource | undefined;
  const show = (title: string, items: Item[]): void => void Object.assign(pick, { title, items });
  const answer = (value: string): void => {
    asking?.cancel();
    const { token } = (asking = new vscode.CancellationTokenSource());
    if (value.trim() === '') {
      show('Test a Tool Call', examples);
      return;
    }
    server.ask('agentwright/testCall', { uri, call: value }, token).then(
      (verdict) => token.isCancellationRequested || show(`Test a Tool Call: ${verdict.decision}`, toItems(verdict)),
      (error: Error) =>
        token.isCancellationRequested ||
        show('Test a Tool Call', [{ label: literal(error.message), alwaysShow: true }]),
    );
  };
  pick.placeholder = 'Type a call such as Bash(npm test). Nothing is run.';
  pick.onDidChangeValue(answer);
  pick.onDidAccept(() => {
    const [item] = pick.activeItems;
    if (item && EXAMPLES.includes(item.label)) answer((pick.value = item.label));
    if (!item?.rule) return;
    pick.hide();
    void reveal(item.rule);
  });
  pick.onDidHide(() => pick.dispose());
  answer('');
  pick.show();
  return pick;
}
