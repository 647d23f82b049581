// The one place that changes the disk.
import type { Change } from '../core/change';
import { messageOf, Refusal } from '../core/errors';
import { SCRATCH_PREFIX, Transaction, type WriteOptions } from './transaction';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

let holdsSignals = false;

/** With a listener, a signal waits until the running code returns; then it takes its usual course. */
function holdSignals(): void {
  if (holdsSignals) return;
  holdsSignals = true;
  const release = (signal?: NodeJS.Signals): void => {
    holdsSignals = false;
    for (const each of SIGNALS) process.off(each, release);
    if (signal) process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, release);
  // Signals are delivered between the two turns.
  setImmediate(() => setImmediate(release));
}

/** Applies a change whole, or throws a `Refusal` and leaves the disk as it was. */
export function applyChange(change: Change, options: WriteOptions): void {
  if (change.edits.length + change.operations.length === 0) return;
  const transaction = new Transaction(options);
  holdSignals();
  try {
    transaction.stageEdits(change);
    for (const operation of change.operations) transaction.stage(operation);
    transaction.commit();
  } catch (error) {
    try {
      transaction.rollBack();
    } catch (second) {
      throw new Refusal(
        `The change failed (${messageOf(error)}) and could not be taken back (${messageOf(second)}). ` +
          `The earlier contents are in the ${SCRATCH_PREFIX}*.tmp files beside those that changed.`,
      );
    }
    throw new Refusal(`Nothing was written: ${messageOf(error)}`);
  }
}
