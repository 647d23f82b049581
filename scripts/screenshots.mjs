// Installs the packaged extension in a real editor, uses it as a person would, and saves what is on screen.
// Usage: node scripts/screenshots.mjs CODE_SERVER_FOLDER [--light] [--project FOLDER] [--out FOLDER] [--only SCENE]
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { startEditor } from '../test/editor/code-server.mjs';

const root = join(import.meta.dirname, '..');
const options = {
  light: { type: 'boolean' },
  project: { type: 'string' },
  out: { type: 'string', default: join(root, 'docs/images') },
  only: { type: 'string', multiple: true },
};
const { values, positionals } = parseArgs({ allowPositionals: true, options });
const scratch = mkdtempSync(join(tmpdir(), 'agentwright-screenshots-'));
const [folder, home, vsix] = ['storefront', 'home', 'agentwright.vsix'].map((name) => join(scratch, name));

// A larger project goes underneath the example, whose files the scenes use.
if (values.project) cpSync(values.project, folder, { recursive: true });
cpSync(join(root, 'examples/storefront'), folder, { recursive: true });
for (const path of [home, join(folder, '.git'), values.out]) mkdirSync(path, { recursive: true });
execFileSync('npm', ['run', 'package', '--', '--out', vsix], { cwd: root, stdio: 'ignore' });

const settings = {
  'workbench.colorTheme': values.light ? 'Default Light Modern' : 'Default Dark Modern',
  'editor.minimap.enabled': false,
  'editor.wordWrap': 'on',
  'breadcrumbs.enabled': false,
  'editor.occurrencesHighlight': 'off',
  'editor.hover.above': false,
  'files.associations': { 'SKILL.md': 'markdown' },
};
const editor = await startEditor({
  prefix: positionals[0],
  scratch,
  home,
  settings,
  vsix,
  viewport: { width: 1280, height: 720 },
});
const { page } = editor;
const { keyboard } = page;
const pause = (seconds = 1.5) => page.waitForTimeout(seconds * 1000);

async function enter(text) {
  await keyboard.type(text);
  await pause();
  await keyboard.press('Enter');
  await pause();
}

async function quickOpen(text) {
  await keyboard.press('F1');
  await page.locator('.quick-input-box input').fill('');
  await enter(text);
}

async function open(path, place = '1') {
  const tab = page.locator('.editor-group-container.active .tab.active', { hasText: basename(path) });
  // Right after start-up the file search finds nothing yet.
  for (let tries = 0; tries < 5 && (await tab.count()) === 0; tries++) await quickOpen(join(folder, path));
  await quickOpen(`:${place}`);
}

const command = (title) => quickOpen(`>${title}`);

const scenes = {
  async findings() {
    await open('.claude/agents/reviewer.md', '4:5');
    await command('View: Focus Problems');
    await command('View: Focus Active Editor Group');
    await command('Show or Focus Hover');
  },
  async context() {
    await command('View: Show Agentwright');
    await open('CLAUDE.md');
    await command('View: Split Editor Down');
    await open('src/api/orders.js');
  },
  async tester() {
    await open('.claude/settings.json');
    await command('Agentwright: Test a Tool Call');
    await keyboard.type('Bash(npm test && git push origin main)');
  },
  async picture() {
    await command('Agentwright: Show Picture');
    await pause(5);
  },
  async convert() {
    await command('Agentwright: Convert Project');
    await enter('Codex');
    await pause(3);
    await keyboard.press('Enter');
    await pause(4);
  },
  async 'effective-context'() {
    await open('.claude/skills/release-notes/SKILL.md');
    await command('Agentwright: Show Effective Context');
  },
  async 'effective-permissions'() {
    await open('.claude/settings.json');
    await command('Agentwright: Show Effective Permissions');
  },
  async refactoring() {
    await open('CLAUDE.md', '9');
    await keyboard.press('Control+Shift+R');
    await pause(3);
    await keyboard.press('Enter');
    await pause(3);
  },
};
const IN_README = ['findings', 'context', 'tester', 'picture', 'convert'];

try {
  await editor.open(resolve(folder), { openFile: join(folder, 'CLAUDE.md') });
  await page.waitForSelector('.squiggly-warning', { timeout: 120_000 });
  for (const name of values.only ?? IN_README) {
    await scenes[name]();
    await pause(3);
    await page.screenshot({ path: join(values.out, `${name}.png`) });
    await keyboard.press('Escape');
    await command('View: Close All Editors');
    if (name === 'findings') await command('View: Toggle Panel Visibility');
  }
} finally {
  await editor.stop();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
