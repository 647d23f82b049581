import { describe, expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { json, markdown } from '../convert/support';

describe("a path on someone else's machine", () => {
  const hooked = (script) => ({
    '.claude/settings.local.json': json({
      hooks: { Stop: [{ hooks: [{ type: 'command', command: `bash ${script}` }] }] },
    }),
  });
  const inline = (folder) => ({
    '.claude/commands/diff.md': markdown('description: Shows.', `!\`cd ${folder} && git diff\``),
  });

  it.each(['/mnt/c/tools/bell.sh', '/Users/someone/bell.sh'])('is no missing script: %s', (script) => {
    expect(severities(hooked(script), 'missing-hook-script')).toEqual([]);
  });

  it('is not confused with a script that this machine lacks', () => {
    expect(severities(hooked('~/bell.sh'), 'missing-hook-script')).toEqual(['info']);
  });

  it.each([
    ['C:/code/shop', 'info'],
    ['/Users/someone/shop', 'info'],
    ['/var/log', 'warning'],
  ])('may be the project itself in an inline command: %s', (folder, severity) => {
    expect(severities(inline(folder), 'unapproved-inline-command')).toEqual([severity]);
  });
});
