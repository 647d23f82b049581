// The projects that the benchmark runs on: real files from the corpus, and generated ones for the large cases.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parse } from 'yaml';
import { CORPUS, unpacked } from '../support/downloads.mjs';

export function layOut(folder, files) {
  mkdirSync(join(folder, '.git'), { recursive: true });
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Two of the peers stop at the first file that is not strict YAML, or whose keys have other types than they expect. */
function suitsEveryPeer(text, kind) {
  try {
    const keys = parse(/^---\r?\n(.*?)\r?\n---/s.exec(text)[1], { logLevel: 'error' });
    const texts = [
      keys.description,
      kind === 'commands' ? '' : keys.name,
      keys['argument-hint'] ?? '',
      keys.model ?? '',
    ];
    const isList = (value) => value === undefined || typeof value === 'string' || Array.isArray(value);
    return texts.every((value) => typeof value === 'string') && [keys.tools, keys['allowed-tools']].every(isList);
  } catch {
    return false;
  }
}

/** Distinct real skills, subagents and commands, evenly mixed. */
export function realFiles() {
  const byText = new Map();
  for (const folder of CORPUS.map(unpacked)) {
    for (const path of readdirSync(folder, { recursive: true })
      .filter((each) => each.endsWith('.md'))
      .sort()) {
      const kind = basename(path) === 'SKILL.md' ? 'skills' : /(?:^|\/)(agents|commands)\//.exec(path)?.[1];
      const text = kind && readFileSync(join(folder, path), 'utf8');
      const name = kind === 'skills' ? basename(dirname(path)) : basename(path, '.md');
      if (text && !byText.has(text) && suitsEveryPeer(text, kind)) byText.set(text, { kind, name, text });
    }
  }
  const files = [...byText.values()];
  // A stride that shares no factor with the length visits every file once.
  return files.map((_, index) => files[(index * 7919) % files.length]);
}

/** `amount` of them under `.claude`, each with a name of its own; past the corpus's size they repeat. */
export function claudeFiles(real, amount) {
  return Array.from({ length: amount }, (_, index) => {
    const { kind, name, text } = real[index % real.length];
    const unique = `${name
      .toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
      .slice(0, 50)}-${index}`;
    return [
      `.claude/${kind}/${unique}${kind === 'skills' ? '/SKILL.md' : '.md'}`,
      text.replace(/^name:.*$/m, `name: ${unique}`),
    ];
  });
}

export function manyRules(amount) {
  const forms = [
    (n) => `Bash(tool${n} run:*)`,
    (n) => `Bash(tool${n} * --dry)`,
    (n) => `Read(src/part${n}/**)`,
    (n) => `WebFetch(domain:host${n}.test)`,
    (n) => `Bash(make target${n})`,
  ];
  const rules = Array.from({ length: amount }, (_, n) => forms[n % forms.length](n));
  const permissions = { allow: rules.slice(amount / 10), deny: rules.slice(0, amount / 10) };
  return [['.claude/settings.json', JSON.stringify({ permissions }, undefined, 2)]];
}

export function largeTeam(amount) {
  const names = Array.from({ length: amount }, (_, n) => `member-${n}`);
  const head = (kind, name) =>
    `apiVersion: openteamformat.org/v1alpha1\nkind: ${kind}\nmetadata:\n  name: ${name}\n  displayName: One\n  description: One.\nspec:\n`;
  const agents = names
    .map((name) => `    - name: ${name}\n      path: agents/${name}/agent.yaml\n      description: One.\n`)
    .join('');
  const members = names.map((name) => `        - ref: agent:${name}\n          role: member\n`).join('');
  const channel = `    - name: all\n      displayName: All\n      description: All.\n      members:\n${members}`;
  return [
    ['team.yaml', `${head('OpenTeam', 'large')}  agents:\n${agents}  channels:\n${channel}`],
    ...names.flatMap((name) => [
      [`agents/${name}/agent.yaml`, `${head('OpenAgent', name)}  instruction:\n    file: AGENTS.md\n`],
      [`agents/${name}/AGENTS.md`, 'Do the work.\n'],
    ]),
  ];
}

export function unrelatedFiles(amount) {
  const endings = ['ts', 'ts', 'ts', 'tsx', 'js', 'css', 'py', 'go', 'json', 'md'];
  return Array.from({ length: amount }, (_, n) => [
    `packages/p${Math.floor(n / 2000)}/src/d${Math.floor(n / 20) % 100}/f${n}.${endings[n % 10]}`,
    '\n',
  ]);
}
