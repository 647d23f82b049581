import { fstatSync, writeSync } from 'node:fs';
import { Option } from 'commander';

export const EXIT = { done: 0, findings: 1, failed: 2 } as const;

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;
export type Colour = keyof typeof CODES;

/** Node's streams take milliseconds to load, so output goes through them only for a terminal or a pipe that is full. */
let stream: NodeJS.WriteStream | undefined = fstatSync(1).isCharacterDevice() ? openStream() : undefined;

function openStream(): NodeJS.WriteStream {
  // A reader such as `head` may close the pipe early.
  return process.stdout.on('error', (error: NodeJS.ErrnoException) =>
    process.exit(error.code === 'EPIPE' ? undefined : EXIT.failed),
  );
}

const useColour = process.env.FORCE_COLOR ? process.env.FORCE_COLOR !== '0' : stream?.isTTY && !process.env.NO_COLOR;

export function paint(colour: Colour, text: string): string {
  return useColour ? `\u001b[${CODES[colour]}m${text}\u001b[0m` : text;
}

/** Users' text must not drive the terminal. The length stays, so that code frames line up. */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '\uFFFD');
}

export function write(text: string): void {
  let rest = Buffer.from(text);
  try {
    while (!stream && rest.length > 0) rest = rest.subarray(writeSync(1, rest));
  } catch {
    stream = openStream();
  }
  stream?.write(rest);
}

export function print(text: string): void {
  write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

/** The first choice is the default. */
export function formatOption(...choices: string[]): Option {
  return new Option('--format <format>', 'how to print the result').choices(choices).default(choices[0]);
}
