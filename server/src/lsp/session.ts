import {
  type CancellationToken,
  type ClientCapabilities,
  type Connection,
  LSPErrorCodes,
  ResponseError,
  type TextDocumentIdentifier,
} from 'vscode-languageserver';
import { type Change, type Move, movesOf } from '../core/change';
import { messageOf, Refusal } from '../core/errors';
import { formats } from '../core/formats';
import type { Project } from '../core/project/project';
import { Service } from '../core/service';
import type { Document } from '../core/syntax/document';
import { diskHost } from '../host/disk';
import { Publisher } from './diagnostics';
import type { StartOptions } from './protocol';
import { documentOf, toPath } from './translate';

/** How long background work may keep a keystroke waiting, in milliseconds. */
const SLICE = 2;
/** A message takes several turns of the event loop to be read and answered, and none should wait for a slice. */
const RIGHT_OF_WAY = 3;
const TYPING_PAUSE = 120;

export interface Target {
  project: Project;
  path: string;
  document: Document;
}

/** What all handlers share: the projects, and the background work that keeps their findings current. */
export class Session {
  readonly host = diskHost();
  readonly service = new Service(this.host, formats);
  readonly publisher: Publisher;
  capabilities: ClientCapabilities = {};
  options: StartOptions = {};
  /** Called whenever the background work has caught up. */
  readonly onIdle: (() => void)[] = [];
  /** Moves whose references our own last edit has repaired; the editor asks about them again as it applies it. */
  private repairedMoves: Move[] = [];
  /** Set when the editor has sent something, which then goes before the background work. */
  hasIncoming = false;
  private isScheduled = false;
  private typingPause: NodeJS.Timeout | undefined;

  constructor(readonly connection: Connection) {
    this.publisher = new Publisher(connection);
  }

  noteRepairedMoves(change: Change): void {
    this.repairedMoves = movesOf(change);
  }

  /** The moves that still need their references repaired. */
  takeUnrepaired(moves: readonly Move[]): Move[] {
    const repaired = this.repairedMoves.splice(0);
    return moves.filter(({ from, to }) => !repaired.some((each) => each.from === from && each.to === to));
  }

  schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    setImmediate(() => this.workOneSlice());
  }

  /** What rests on the file in hand is checked a moment later, once for a burst of keys. */
  scheduleAfterTyping(): void {
    this.typingPause ??= setTimeout(() => {
      this.typingPause = undefined;
      this.schedule();
    }, TYPING_PAUSE);
  }

  /** Undefined unless the document is an agent file. */
  target({ uri }: TextDocumentIdentifier): Target | undefined {
    const path = toPath(uri);
    const project = this.service.projectFor(path);
    project?.settleFile(path);
    return project?.readings(path).length ? { project, path, document: documentOf(project, path) } : undefined;
  }

  /** Answers once every file is indexed, unless the request was cancelled meanwhile. A refusal reaches the user. */
  async whenIndexed<Result>(token: CancellationToken, answer: () => Result): Promise<Result> {
    while (this.service.isScanning && !token.isCancellationRequested)
      await new Promise((resume) => setTimeout(resume, 10));
    if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
    this.service.settle();
    try {
      return answer();
    } catch (error) {
      throw error instanceof Refusal ? new ResponseError(LSPErrorCodes.RequestFailed, error.message) : error;
    }
  }

  private workOneSlice(): void {
    if (this.hasIncoming) {
      this.hasIncoming = false;
      setTimeout(() => this.workOneSlice(), RIGHT_OF_WAY);
      return;
    }
    this.isScheduled = false;
    const deadline = performance.now() + SLICE;
    try {
      for (const checked of this.service.work()) {
        if (checked) this.publisher.publish(checked);
        if (performance.now() > deadline) return void this.schedule();
      }
    } catch (error) {
      // The file that failed has left the queue, so the rest can go on.
      this.connection.console.error((error as Error).stack ?? messageOf(error));
      return void this.schedule();
    }
    for (const listener of this.onIdle) listener();
  }
}
