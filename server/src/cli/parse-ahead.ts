// Frontmatter is a quarter of a large run, so another thread parses it while this one reads and places the files.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { MessagePort, Worker } from 'node:worker_threads';
import type { Project } from '../core/project/project';
import { findFrontmatter } from '../core/syntax/frontmatter';
import type { YamlResult } from '../core/syntax/yaml';
import type { Range } from '../core/text';

export interface Job {
  text: string;
  range: Range;
}

export interface Channel {
  /** Batches of jobs go one way, and their results come back in the same order. */
  port: MessagePort;
  /** Counts the batches that have come back. */
  answered: Int32Array;
}

/** A wrong guess costs only time. */
const LIKELY_FRONTMATTER = /\/SKILL\.md$|\/(?:agents?|commands?|instructions|prompts|rules)\/.*\.mdc?$/;
/** With fewer files, starting the thread takes longer than it saves. */
const FEWEST_FILES = 500;
const BATCH = 50;
/** Milliseconds after which the thread is given up, and this one parses the rest. */
const PATIENCE = 1000;

class ParserThread {
  private readonly threads = require('node:worker_threads') as typeof import('node:worker_threads');
  private readonly channel: Channel;
  private readonly worker: Worker;
  private readonly results: YamlResult[][] = [];
  private batches = 0;
  private isLost = false;

  constructor() {
    const { port1, port2 } = new this.threads.MessageChannel();
    this.channel = { port: port1, answered: new Int32Array(new SharedArrayBuffer(4)) };
    const options = { workerData: { ...this.channel, port: port2 }, transferList: [port2] };
    this.worker = new this.threads.Worker(join(__dirname, 'yaml-worker.js'), options);
    // A failure shows as a wait that runs out.
    this.worker.on('error', () => {}).unref();
  }

  /** Returns a function that waits for the results. */
  send(jobs: Job[]): () => YamlResult[] | undefined {
    const batch = this.batches++;
    this.channel.port.postMessage(jobs);
    return () => this.resultsOf(batch);
  }

  private resultsOf(batch: number): YamlResult[] | undefined {
    const { port, answered } = this.channel;
    while (this.results.length <= batch && !this.isLost) {
      this.isLost = Atomics.wait(answered, 0, this.results.length, PATIENCE) === 'timed-out';
      if (this.isLost) void this.worker.terminate();
      else this.results.push(this.threads.receiveMessageOnPort(port)?.message);
    }
    return this.results[batch];
  }
}

/** `paths` are in the order in which the project will ask for them. */
export function parseAhead(project: Project, paths: readonly string[]): void {
  const likely = paths.filter((path) => LIKELY_FRONTMATTER.test(path));
  if (likely.length < FEWEST_FILES || availableParallelism() < 2) return;
  const parser = new ParserThread();
  for (let from = 0; from < likely.length; from += BATCH) {
    const blocks = likely.slice(from, from + BATCH).flatMap((path) => {
      const document = project.files.document(path);
      const block = document && findFrontmatter(document.text);
      return block ? { document, ...block } : [];
    });
    const results = parser.send(
      blocks.map(({ document, range, bodyStart }) => ({ text: document.text.slice(0, bodyStart), range })),
    );
    for (const [index, { document, range }] of blocks.entries()) document.expectYaml(range, () => results()?.[index]);
  }
}
