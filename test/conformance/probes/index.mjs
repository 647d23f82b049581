import { stripVTControlCharacters } from 'node:util';
import * as claudeCode from './claude-code/index.mjs';
import * as codex from './codex.mjs';
import * as copilot from './copilot.mjs';
import * as geminiCli from './gemini-cli.mjs';
import * as openclaw from './openclaw.mjs';
import * as opencode from './opencode.mjs';

/** Each has `run(box, args)` and `list(box)`; one that can deny a command also has `letsThrough(box, commands)`. */
export const PROBES = { 'claude-code': claudeCode, codex, 'gemini-cli': geminiCli, copilot, opencode, openclaw };

/** What a program finds in a project, as sorted lines such as `skill NAME`, `agent NAME` and `error TEXT`. */
export async function listing(runtime, box) {
  const found = Object.entries(await PROBES[runtime].list(box));
  const lines = found.flatMap(([kind, texts]) =>
    texts.map((text) => `${kind} ${box.tidy(stripVTControlCharacters(text))}`),
  );
  return [...new Set(lines.map((line) => line.replace(/\s+/g, ' ').trim()))].sort();
}
