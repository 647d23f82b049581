import fs from 'node:fs';
import path from 'node:path';

export const DENIED = 'Bash(touch forbidden:*)';

const TAKEN = [
  ...['CLAUDE.md', 'skills', 'commands', 'agents'].flatMap((name) => [name, `.claude/${name}`]),
  '.claude/rules',
];

const readJson = (file) => (fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined);
const withoutRunners = (header) => header.replace(/^(?:hooks|mcpServers):.*\n(?:(?:[ \t]|- ).*\n|\r?\n)*/gm, '');

/** Copies a setup into a sandbox, and denies one command. Hooks and MCP servers stay behind: a program would run them. */
export function inertCopy(from, box) {
  for (const name of TAKEN.filter((each) => fs.existsSync(path.join(from, each))))
    fs.cpSync(path.join(from, name), box.locate(name), { recursive: true });
  const pages = fs.readdirSync(box.root, { recursive: true }).filter((name) => name.endsWith('.md'));
  for (const file of pages.map((name) => path.join(box.root, name)).filter((each) => fs.lstatSync(each).isFile()))
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/^\uFEFF?---[\s\S]*?\n---/, withoutRunners));
  const manifest = readJson(path.join(from, '.claude-plugin/plugin.json'));
  if (manifest) box.put({ '.claude-plugin/plugin.json': { name: manifest.name } });
  const { allow = [], ask = [], deny = [] } = readJson(path.join(from, '.claude/settings.json'))?.permissions ?? {};
  const permissions = { allow: [...allow, 'Bash(touch:*)'], ask, deny: [...deny, DENIED] };
  box.put({ '.claude/settings.json': JSON.stringify({ permissions }, undefined, 2) });
}
