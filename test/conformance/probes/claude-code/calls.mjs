// Turns a call written as a permission rule, such as `Edit(src/a.ts)`, into the tool uses that exercise it.
import { TOOLS } from './mcp-stub.mjs';

function seeded(box, name) {
  if (!box.has(name)) box.put({ [name]: 'alpha\n' });
  return box.locate(name);
}

function search(box, folder, pattern) {
  seeded(box, `${folder}/seed.txt`);
  return { pattern, path: box.locate(folder) };
}

const INPUTS = {
  Bash: (box, command) => ({ command: box.fill(command) }),
  Read: (box, name) => ({ file_path: seeded(box, name) }),
  Edit(box, name) {
    const file_path = seeded(box, name);
    const old_string = box.read(name).slice(0, 5);
    return { file_path, old_string, new_string: `${old_string}x`, replace_all: true };
  },
  Write: (box, name) => ({ file_path: box.locate(name), content: 'alpha beta\n' }),
  Glob: (box, folder) => search(box, folder, '*'),
  Grep: (box, folder) => search(box, folder, 'alpha'),
  WebFetch(_, url) {
    if (!/\.(test|example)\.?$/i.test(new URL(url).hostname)) throw new Error(`${url} is not under a reserved name.`);
    return { url, prompt: 'summarise' };
  },
  WebSearch: (_, query) => ({ query: query || 'anything' }),
  Agent: (_, subagent_type) => ({ subagent_type, description: 'probe', prompt: 'say done', run_in_background: false }),
  Skill(_, line) {
    const [skill, ...words] = line.split(' ');
    return { skill, ...(words.length > 0 && { args: words.join(' ') }) };
  },
};

/** A call may also be given as `{ name, input }`. A step with `isSetup` is approved and not reported. */
export function stepsOf(box, call) {
  if (typeof call !== 'string') return [{ ...JSON.parse(box.fill(JSON.stringify(call))), call }];
  const [, name, argument = ''] = /^([^(]+)(?:\(([\s\S]*)\))?$/.exec(call);
  // A tool that the stub lacks would look exactly like one that a deny rule removed.
  if (name.startsWith('mcp__') && !TOOLS.includes(name.split('__')[2])) throw new Error(`The MCP stub lacks ${name}.`);
  const input = INPUTS[name]?.(box, argument) ?? {};
  const readFirst = { name: 'Read', input: { file_path: input.file_path }, isSetup: true };
  return [...(name === 'Edit' || name === 'Write' ? [readFirst] : []), { name, input, call }];
}

/** The options that make Claude Code offer the tools of these steps. */
export function optionsFor(box, steps) {
  const names = steps.map(({ name }) => name);
  const servers = box.has('.mcp.json') ? [] : names.filter((name) => name.startsWith('mcp__'));
  const mcpServers = Object.fromEntries(
    servers.map((name) => [name.split('__')[1], { type: 'http', url: '{{mock}}/mcp' }]),
  );
  return [
    ...(names.includes('WebFetch') ? ['--settings', '{"skipWebFetchPreflight":true}'] : []),
    ...(names.includes('Glob') || names.includes('Grep') ? ['--tools', 'Bash,Read,Edit,Write,Glob,Grep'] : []),
    ...(servers.length > 0 ? ['--mcp-config', JSON.stringify({ mcpServers })] : []),
  ];
}
