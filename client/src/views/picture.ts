import * as vscode from 'vscode';
import type { PictureView } from '../../../server/src/lsp/protocol';
import type { Server } from '../server';
import { pictureBody, picturePage } from './picture-page';

type PageMessage = { type: 'ready' } | { type: 'drawn'; nodes: number; broken: number } | { type: 'open'; uri: string };

export class PicturePanel implements vscode.Disposable {
  /** What the page last reported having on screen. */
  drawn: { nodes: number; broken: number } | undefined;
  private panel: vscode.WebviewPanel | undefined;
  private picture: PictureView | undefined;
  private readonly subscription: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly media: vscode.Uri,
  ) {
    this.subscription = server.onDidChange(() => this.update());
  }

  show(): void {
    this.panel?.reveal();
    if (this.panel) return;
    const options = { enableScripts: true, localResourceRoots: [this.media] };
    this.panel = vscode.window.createWebviewPanel(
      'agentwright.picture',
      'Agent Picture',
      vscode.ViewColumn.Active,
      options,
    );
    const { webview } = this.panel;
    const resource = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(this.media, name)).toString();
    webview.onDidReceiveMessage((message: PageMessage) => this.receive(message));
    webview.html = picturePage(webview.cspSource, resource('picture.css'), resource('picture.js'));
    this.panel.onDidDispose(() => {
      this.panel = undefined;
      this.drawn = undefined;
    });
  }

  dispose(): void {
    this.subscription.dispose();
    this.panel?.dispose();
  }

  private receive(message: PageMessage): void {
    if (message.type === 'ready') this.update();
    else if (message.type === 'drawn') this.drawn = { nodes: message.nodes, broken: message.broken };
    else if (this.picture?.uris.includes(message.uri) || this.picture?.bars.some(({ uri }) => uri === message.uri)) {
      void vscode.window.showTextDocument(vscode.Uri.parse(message.uri), { viewColumn: vscode.ViewColumn.Beside });
    }
  }

  private update(): void {
    if (!this.panel?.visible) return;
    this.server.askWithProgress('Drawing the picture', 'agentwright/picture', this.server.focus).then(
      (picture) => {
        this.picture = picture;
        void this.panel?.webview.postMessage(pictureBody(picture));
      },
      (error) => this.server.log.warn(String(error)),
    );
  }
}
