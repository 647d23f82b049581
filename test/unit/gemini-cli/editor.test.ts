import { describe, expect, it } from 'vitest';
import { complete } from '../../../server/src/core/features/completion';
import { hover } from '../../../server/src/core/features/hover';
import { absolute, projectOf, ROOT, withCursor } from '../../support/project';

const at = (feature, files) => {
  const { project, path, offset } = withCursor(files);
  return feature(project, path, offset);
};
const labels = (files) => at(complete, files).map(({ label }) => label);
const skill = '---\nname: notes\ndescription: Helps.\n---\nHelp.\n';

function contextOf(files, file) {
  const project = projectOf({ '.git/HEAD': '', ...files });
  const { loaded, onDemand, skipped } = project
    .format('gemini-cli')
    .context(project, { folder: ROOT, file: file && absolute(file) });
  const names = (list) => list.map(({ path }) => project.display(path));
  return { loaded: names(loaded), onDemand: names(onDemand), skipped: names(skipped) };
}

describe('completion and hover', () => {
  it("offers built-in tools and the project's servers", () => {
    const files = {
      '.gemini/agents/a.md': '---\nname: a\ntools: [‸]\n---\n',
      '.gemini/settings.json': '{ "mcpServers": { "db": { "command": "db" } } }',
    };
    expect(labels(files)).toEqual(expect.arrayContaining(['read_file', 'mcp_db_*']));
  });

  it('offers placeholders and paths', () => {
    expect(labels({ '.gemini/commands/a.toml': 'prompt = "Fix {{‸"\n' })).toEqual(['{{args}}']);
    expect(labels({ '.gemini/commands/a.toml': 'prompt = "See @{docs/‸}"\n', 'docs/a.md': '' })).toEqual(['a.md']);
    expect(labels({ 'GEMINI.md': '@./docs/‸', 'docs/a.md': '' })).toEqual(['a.md']);
  });

  it('explains a timeout', () => {
    const settings = '{ "hooks": { "BeforeTool": [{ "hooks": [{ "type": "command", "time‸out": 5000 }] }] } }';
    expect(at(hover, { '.gemini/settings.json': settings }).markdown).toContain('Milliseconds');
  });
});

describe('context', () => {
  const files = {
    '~/.gemini/GEMINI.md': 'u',
    'GEMINI.md': '@./docs/a.md',
    'docs/a.md': 'a',
    'AGENTS.md': 'x',
    'app/GEMINI.md': 'n',
  };

  it("adds a folder's file once a file there is read", () => {
    expect(contextOf(files)).toEqual({
      loaded: ['~/.gemini/GEMINI.md', 'GEMINI.md', 'docs/a.md'],
      onDemand: ['app/GEMINI.md'],
      skipped: ['AGENTS.md'],
    });
    expect(contextOf(files, 'app/main.ts').loaded.at(-1)).toBe('app/GEMINI.md');
  });

  it('loads the configured names beside GEMINI.md', () => {
    expect(
      contextOf({
        'GEMINI.md': 'g',
        'AGENTS.md': 'a',
        '.gemini/settings.json': '{ "context": { "fileName": "AGENTS.md" } }',
      }).loaded,
    ).toEqual(['AGENTS.md', 'GEMINI.md']);
  });

  it('lets .agents win a clash', () => {
    expect(contextOf({ '.gemini/skills/notes/SKILL.md': skill, '.agents/skills/notes/SKILL.md': skill })).toMatchObject(
      {
        onDemand: ['.agents/skills/notes/SKILL.md'],
        skipped: ['.gemini/skills/notes/SKILL.md'],
      },
    );
  });
});
