import * as vscode from 'vscode';
import { registerCommands } from './commands';
import { Preview } from './preview';
import { Reports } from './reports';
import { Server } from './server';
import { AgentsView } from './views/agents';
import { ContextTree } from './views/context';
import { PicturePanel } from './views/picture';
import { StatusItem } from './views/status';

/** The editor's API cannot read a view back, so the editor suite reads these. They are no public interface. */
export interface Views {
  server: Server;
  agents: AgentsView;
  context: ContextTree;
  status: StatusItem;
  picture: PicturePanel;
}

let server: Server | undefined;

export async function activate(extension: vscode.ExtensionContext): Promise<Views> {
  server = new Server(extension);
  const reports = new Reports();
  const preview = new Preview(server, reports);
  const views: Views = {
    server,
    agents: new AgentsView(server),
    context: new ContextTree(server),
    status: new StatusItem(server),
    picture: new PicturePanel(server, vscode.Uri.joinPath(extension.extensionUri, 'media')),
  };
  extension.subscriptions.push(
    ...Object.values(views),
    reports.register(),
    preview.register(),
    server.onDidChange(() => reports.refresh().catch((error) => views.server.log.warn(String(error)))),
    ...registerCommands({ ...views, reports, preview }),
  );
  await server.client.start();
  return views;
}

export function deactivate(): Promise<void> | undefined {
  return server?.client.stop();
}
