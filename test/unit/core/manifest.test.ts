import { expect, it } from 'vitest';
import manifest from '../../../package.json';
import { manifestFor } from '../../../scripts/manifest.mjs';
import { formats } from '../../../server/src/core/formats';

const quill = { folders: ['.quill'], kinds: [{ extensions: ['.quill'] }], converter: { read() {} } };
const { activationEvents, documentPatterns, contributes } = manifestFor(manifest, [...formats, quill]);
const menu = new RegExp(/=~ \/(.*)\/$/.exec(contributes.menus['explorer/context'][0].when)[1]);

it("starts the extension for a new runtime's folder, and follows its files", () => {
  expect(activationEvents).toContain('workspaceContains:**/.quill/**');
  expect(documentPatterns).toEqual([expect.stringMatching(/,md,.*,quill,/), '**/.cursorrules', '**/.cursorignore']);
});

it.each([
  '/app/.quill',
  '/app/.claude/agents/reviewer.md',
  'C:\\app\\.github\\agents',
  '/app/skills',
  '/app/api/AGENTS.md',
  '/app/flows/review.claude.md',
])('offers to convert %s', (path) => expect(path).toMatch(menu));

it.each(['/app/.github/workflows', '/app/.vscode', '/app/.quills', '/app/README.md', '/app/.agentwright.json'])(
  'does not offer to convert %s',
  (path) => expect(path).not.toMatch(menu),
);
