// The second thread of a large run: see `parse-ahead.ts`.
import { workerData } from 'node:worker_threads';
import { parseYaml } from '../core/syntax/yaml';
import type { Channel, Job } from './parse-ahead';

const { port, answered } = workerData as Channel;

port.on('message', (jobs: Job[]) => {
  port.postMessage(jobs.map(({ text, range }) => parseYaml(text, range)));
  Atomics.add(answered, 0, 1);
  Atomics.notify(answered, 0);
});
