import { messageOf } from '../../../errors';
import { croner, cronstrue } from '../../../libraries';
import { type DataNode, isString, nodeAt, plainValue, type StringNode, stringAt } from '../../../syntax/tree';
import { count, quote } from '../../../words';

const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000, millisecond: 1 };

/** Older files have the expression under `cron`, or in place of the mapping. */
export function expressionOf(schedule: DataNode | undefined): StringNode | undefined {
  if ((stringAt(schedule, 'kind') ?? 'cron') !== 'cron') return undefined;
  return [schedule, nodeAt(schedule, 'expr'), nodeAt(schedule, 'cron')].find(isString);
}

/** A time without an offset is UTC. */
function momentOf(value: unknown): Date | undefined {
  const text = String(value).trim();
  const date = /^\d+$/.test(text) ? new Date(Number(text)) : new Date(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
  return Number.isNaN(date.getTime()) ? undefined : date;
}

function isTimeZone(timeZone: string): boolean {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone !== undefined;
  } catch {
    return false;
  }
}

function expressionFault(expression: string): string | undefined {
  try {
    // Without a function to call, croner only reads the pattern and sets no timer.
    return new (croner().Cron)(expression).nextRun(new Date(0)) ? undefined : 'no date matches this expression';
  } catch (error) {
    return `this is no cron expression (${messageOf(error)
      .replace(/^CronPattern: |\.$/g, '')
      .slice(0, 160)})`;
  }
}

/** Why the job never runs, and the value to blame. */
export function scheduleFault(schedule: DataNode): { at: DataNode; cause: string } | undefined {
  const kind = stringAt(schedule, 'kind');
  if (kind === 'at') {
    const at = nodeAt(schedule, 'at') ?? nodeAt(schedule, 'atMs');
    return momentOf(plainValue(at)) ? undefined : { at: at ?? schedule, cause: '"at" must be an ISO 8601 time' };
  }
  const expression = expressionOf(schedule);
  if (!expression) return kind === 'cron' ? { at: schedule, cause: 'a cron schedule needs "expr"' } : undefined;
  const cause = expressionFault(expression.value);
  if (cause) return { at: expression, cause };
  const zone = nodeAt(schedule, 'tz');
  const isUnknown = isString(zone) && zone.value.trim() !== '' && !isTimeZone(zone.value.trim());
  return isUnknown ? { at: zone, cause: `${quote(zone.value)} is no IANA time zone` } : undefined;
}

function cronInWords(expression: string, zone: string | undefined): string | undefined {
  try {
    const words = cronstrue().default.toString(expression, { use24HourTimeFormat: true, logicalAndDayFields: false });
    return `${words} (${zone || "the gateway's time zone"})`;
  } catch {
    return undefined;
  }
}

/** Plain text; undefined for a schedule that is faulty or beyond words. */
export function scheduleInWords(schedule: DataNode): string | undefined {
  if (scheduleFault(schedule)) return undefined;
  const expression = expressionOf(schedule);
  if (expression) return cronInWords(expression.value, stringAt(schedule, 'tz'));
  const kind = stringAt(schedule, 'kind');
  const every = plainValue(nodeAt(schedule, 'everyMs'));
  if (kind === 'every' && typeof every === 'number' && every > 0) {
    const [unit, size] = Object.entries(UNITS).find(([, each]) => every % each === 0) ?? ['millisecond', 1];
    return `Every ${every === size ? unit : count(every / size, unit)}`;
  }
  if (kind === 'at') {
    const moment = momentOf(plainValue(nodeAt(schedule, 'at') ?? nodeAt(schedule, 'atMs')));
    return `Once, on ${moment?.toUTCString().replace('GMT', 'UTC')}`;
  }
  if (kind === 'on-exit') return 'When the command ends';
  return kind === 'stream' ? 'Whenever the command prints something' : undefined;
}
