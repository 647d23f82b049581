import { Refusal } from '../errors';
import { currentToolName, toolNamed } from '../formats/claude-code/tools';
import { quote } from '../words';

/** A tool call, written like a rule: `Bash(npm test)`, `Read(.env)`, `WebFetch(https://a.test/)`, `mcp__db__query`. */
export interface Call {
  text: string;
  tool: string;
  /** The command, path, URL or name; empty when there is none. */
  argument: string;
  /** Set for a call that is written as one input field, such as `Agent(model:opus)`. */
  field?: { name: string; value: string };
}

const NEEDS_ARGUMENT: Record<string, string> = {
  Bash: 'npm test',
  Monitor: 'npm test',
  Read: 'src/index.ts',
  Edit: 'src/index.ts',
  Write: 'src/index.ts',
  NotebookEdit: 'analysis.ipynb',
  WebFetch: 'https://example.com/',
  Skill: 'deploy',
};

/** Throws a `Refusal` for text that is no call. */
export function parseCall(written: string): Call {
  const text = written.trim();
  const [, name, argument = ''] = /^([\w.-]+)(?:\((.*)\))?$/s.exec(text) ?? [];
  if (!name) throw new Refusal(`${quote(text)} is not a tool call. Write one like Bash(npm test) or Read(.env).`);
  const tool = currentToolName(name);
  if (!argument.trim() && Object.hasOwn(NEEDS_ARGUMENT, tool))
    throw new Refusal(`A call to ${tool} needs an argument, as in ${tool}(${NEEDS_ARGUMENT[tool]}).`);
  const [, key, value = ''] = /^(\w+):(.*)$/s.exec(argument) ?? [];
  const isField = key !== undefined && (tool.startsWith('mcp__') || toolNamed(tool)?.parameters?.includes(key));
  return { text, tool, argument, field: isField ? { name: key, value } : undefined };
}

/** Takes a URL, a bare host or `domain:HOST`. */
export function hostOf(argument: string): string {
  const url = argument.includes('://') ? argument : `https://${argument.replace(/^domain:/, '')}`;
  if (!URL.canParse(url)) throw new Refusal(`${quote(argument)} is not a URL.`);
  return new URL(url).hostname;
}
