import * as vscode from 'vscode';
import type { Plan } from '../../../server/src/lsp/protocol';
import type { Preview } from '../preview';
import type { Server } from '../server';
import { literal } from '../text';
import { pickRuntime } from './pick-runtime';

async function pickWidenings({ widenings }: Plan): Promise<string[] | undefined> {
  if (widenings.length === 0) return [];
  const items = widenings.map(({ id, description }) => ({ label: literal(id), detail: literal(description), id }));
  const picked = await vscode.window.showQuickPick(items, {
    title: 'These would let the agent do more than it may today',
    placeHolder: 'Tick what you accept. The rest is withheld.',
    canPickMany: true,
    ignoreFocusOut: true,
  });
  return picked?.map(({ id }) => id);
}

/** Converts one file or folder, or without `uri` the whole setup. */
export async function convert(server: Server, preview: Preview, uri: string | undefined): Promise<void> {
  const runtimes = await server.ask('agentwright/runtimes', { uri });
  const target = await pickRuntime(
    runtimes.filter(({ isTarget }) => isTarget),
    'Convert to',
    true,
  );
  if (!target) return;
  const plan = (accepted: string[]): Promise<Plan> =>
    server.askWithProgress(`Planning the conversion to ${target.name}`, 'agentwright/planConversion', {
      uri,
      to: target.id,
      accepted,
    });
  const cautious = await plan([]);
  const accepted = await pickWidenings(cautious);
  if (accepted) await preview.show(accepted.length > 0 ? await plan(accepted) : cautious);
}
