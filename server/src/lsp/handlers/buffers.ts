import { TextDocuments } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { BOM } from '../../core/text';
import { startsWithBom } from '../../host/disk';
import type { Session } from '../session';
import { toPath } from '../translate';

/** What the disk says about an open file. */
interface OnDisk {
  path: string;
  /** `gone`: it was deleted or moved. Editors keep such a buffer for minutes, but no runtime will read it. */
  state: 'present' | 'new' | 'gone';
  /** Editors hide a byte-order mark, but some runtimes refuse a file that has one. */
  hasBom: boolean;
}

/** Lays the editor's open buffers over the disk. */
export class Buffers {
  private readonly documents = new TextDocuments(TextDocument);
  private readonly onDisk = new Map<string, OnDisk>();

  constructor(private readonly session: Session) {
    const { documents } = this;
    const forFiles = (handle: (document: TextDocument) => unknown) => (event: { document: TextDocument }) => {
      if (event.document.uri.startsWith('file:')) handle(event.document);
    };
    documents.onDidOpen(forFiles((document) => this.look(document)));
    documents.onDidChangeContent(forFiles((document) => this.update(document)));
    documents.onDidSave(
      forFiles(({ uri }) => {
        // Not every editor watches files, and none watches everywhere.
        session.service.lookAgain();
        this.changedOnDisk([toPath(uri)]);
      }),
    );
    documents.onDidClose(
      forFiles(({ uri }) => {
        this.onDisk.delete(uri);
        session.service.setText(toPath(uri), undefined);
        session.schedule();
      }),
    );
    documents.listen(session.connection);
  }

  changedOnDisk(paths: readonly string[]): void {
    const { service } = this.session;
    service.changedOnDisk(paths);
    for (const [uri, { path }] of this.onDisk) {
      const document = this.documents.get(uri) as TextDocument;
      if (this.look(document)) service.setText(path, this.textOf(document));
    }
    this.session.schedule();
  }

  /** Returns whether anything has changed since the last look. */
  private look({ uri }: TextDocument): boolean {
    const before = this.onDisk.get(uri);
    const path = before?.path ?? toPath(uri);
    const absent = !before || before.state === 'new' ? 'new' : 'gone';
    const now: OnDisk = { path, state: this.session.host.stat(path) ? 'present' : absent, hasBom: startsWithBom(path) };
    this.onDisk.set(uri, now);
    return now.state !== before?.state || now.hasBom !== before.hasBom;
  }

  private textOf(document: TextDocument): string | undefined {
    const { state, hasBom } = this.onDisk.get(document.uri) ?? {};
    const text = document.getText();
    if (state === 'gone') return undefined;
    return hasBom && !text.startsWith(BOM) ? BOM + text : text;
  }

  private update(document: TextDocument): void {
    const { service, publisher } = this.session;
    const { path } = this.onDisk.get(document.uri) as OnDisk;
    service.setText(path, this.textOf(document));
    publisher.publish(service.check(path), document);
    this.session.scheduleAfterTyping();
  }
}
