// How long the extension takes to start in a real editor, by the editor's own account.
import { existsSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { startEditor } from '../editor/code-server.mjs';
import { CACHE } from '../support/downloads.mjs';
import { median, scratch } from './measure.mjs';

/** `.ci/run` installs it. */
const EDITOR = join(CACHE, 'code-server-4.114.0');

async function activateOnce(editor, folder, file) {
  const { page } = editor;
  await editor.open(folder, { extensionDevelopmentPath: join(import.meta.dirname, '../..'), openFile: file });
  // The item waits for the scan, which takes long on the largest workspace while the editor shares the processor.
  await page.locator('.statusbar-item[id*="agentwright"]').first().waitFor({ timeout: 120_000 });
  await page.keyboard.press('F1');
  await page.locator('.quick-input-box input').fill('>Show Running Extensions');
  await page.locator('.quick-input-list .monaco-list-row', { hasText: 'Show Running Extensions' }).click();
  const time = page
    .locator('.runtime-extensions-editor .extension', { hasText: 'Agentwright' })
    .locator('.activation-time');
  return Number(/(\d+)ms/.exec(await time.filter({ hasText: /\dms/ }).innerText())[1]);
}

/** Milliseconds from loading the extension until its server has answered; undefined without the editor. */
export async function activation(folder, file) {
  if (!existsSync(EDITOR)) return undefined;
  const times = [];
  for (let round = 0; round < 3; round++) {
    const state = mkdtempSync(join(scratch, 'editor-'));
    const editor = await startEditor({ prefix: EDITOR, scratch: state, home: state });
    times.push(await activateOnce(editor, folder, join(folder, file)).finally(editor.stop));
  }
  return median(times);
}
