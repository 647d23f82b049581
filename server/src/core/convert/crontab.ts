// For targets without a scheduler: jobs become a crontab that the user installs.
import { quote } from '../words';
import type { Job } from './model';
import type { Output } from './output';
import { nameFor } from './skills';

const FOLDER = 'schedules';

/** The intervals that cron can keep evenly, in minutes. */
const INTERVALS = [1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 30, 60, 120, 180, 240, 360, 480, 720, 1440, 10_080];
const NAMES = 'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|sun|mon|tue|wed|thu|fri|sat';
const PLAIN_FIELD = new RegExp(`^(?:[\\d*,/-]|${NAMES})+$`, 'i');

function everyExpression(out: Output, seconds: number): string | undefined {
  // Never more often than the source.
  const minutes = INTERVALS.find((each) => each * 60 >= seconds);
  if (minutes === undefined) return undefined;
  if (minutes * 60 !== seconds)
    out.lose('approximated', undefined, `Cron cannot keep this interval, so the job runs every ${minutes} minutes.`);
  if (minutes < 60) return `*/${minutes} * * * *`;
  if (minutes < 1440) return `0 */${minutes / 60} * * *`;
  return minutes === 1440 ? '0 0 * * *' : '0 0 * * 1';
}

function expressionOf(out: Output, { schedule }: Job): string | undefined {
  if (schedule.type === 'once') return undefined;
  if (schedule.type === 'every') return everyExpression(out, schedule.seconds);
  const written = schedule.expression.trim();
  if (/^@(?:hourly|daily|midnight|weekly|monthly|yearly|annually)$/.test(written)) return written;
  const fields = written.replaceAll('?', '*').split(/\s+/);
  const seconds = fields.length === 6 ? fields.shift() : '0';
  if (fields.length !== 5 || !fields.every((field) => PLAIN_FIELD.test(field))) return undefined;
  if (seconds !== '0')
    out.lose('approximated', undefined, 'Cron has no seconds, so the job runs at most once a minute.');
  return fields.join(' ');
}

/** `command` runs one prompt, given as its last argument, with the runtime's usual permission checks. */
export function writeCrontab(out: Output, jobs: readonly Job[], command: string): void {
  const crontab = `${FOLDER}/${out.target.id}.crontab`;
  // A zone holds for all the lines after it, so the jobs without one come first.
  const ordered = [...jobs].sort((a, b) => Number(a.timeZone !== undefined) - Number(b.timeZone !== undefined));
  const entries = out.each(ordered, (job) => {
    const expression = expressionOf(out, job);
    if (!expression) return out.drop('a crontab cannot express its schedule');
    const name = nameFor(out, job);
    const zone = /^[\w/+-]+$/.test(job.timeZone?.value ?? '') ? out.take(job.timeZone) : undefined;
    const description = out.take(job.description)?.replace(/\s+/g, ' ');
    // In a file the prompt needs no quoting, and behind a heading it cannot pass for an option.
    out.file(`${FOLDER}/${name}.md`, `# ${name}\n\n${job.prompt.trim()}\n`);
    out.lose(
      'approximated',
      undefined,
      `The job ${quote(job.name)} becomes a line of ${crontab}, which runs only once it is installed.`,
    );
    const lines = [
      `# ${name}${description ? `: ${description}` : ''}`,
      zone && `CRON_TZ=${zone}`,
      `${out.take(job.disabled) ? '# ' : ''}${expression} cd "$PROJECT" && ${command} "$(cat ${FOLDER}/${name}.md)"`,
    ];
    return lines.filter(Boolean).join('\n');
  });
  if (entries.length === 0) return;
  const header = [
    '# Set PROJECT, see that PATH finds the program, and add these lines with "crontab -e".',
    '# Permission checks stay on. Not every cron knows CRON_TZ.',
    'PROJECT=/path/to/project',
  ];
  out.file(crontab, `${[header.join('\n'), ...entries].join('\n\n')}\n`);
  out.note(`Nothing is scheduled until you install ${crontab}.`);
}
