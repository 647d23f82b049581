import { describe, expect, it } from 'vitest';
import { complete } from '../../../server/src/core/features/completion';
import { hover } from '../../../server/src/core/features/hover';
import { absolute, projectOf, withCursor } from '../../support/project';

const at = (feature, files) => {
  const { project, path, offset } = withCursor(files);
  return feature(project, path, offset);
};
const labels = (files) => at(complete, files).map(({ label }) => label);
const skill = (name) => `---\nname: ${name}\ndescription: Helps.\n---\nHelp.\n`;

function contextOf(files, folder = '.') {
  const project = projectOf({ '.git/HEAD': '', ...files });
  const context = project.format('codex').context(project, { folder: absolute(folder).replace(/\/\.$/, '') });
  const names = (list) => list.map(({ path }) => project.display(path));
  return {
    ...context,
    names: { loaded: names(context.loaded), skipped: names(context.skipped), onDemand: names(context.onDemand) },
  };
}

describe('completion and hover', () => {
  it('serves a rules file', () => {
    expect(labels({ '.codex/rules/a.rules': 'pre‸\n' })).toContain('prefix_rule');
    expect(labels({ '.codex/rules/a.rules': 'prefix_rule(pattern = ["a"], decision = "‸")\n' })).toEqual([
      'allow',
      'prompt',
      'forbidden',
    ]);
    expect(labels({ '.codex/rules/a.rules': 'prefix_rule(pattern = ["a"], ‸)\n' })).toContain('justification');
    expect(
      at(hover, { '.codex/rules/a.rules': 'prefix_rule(pattern = ["a"], decision = "al‸low")\n' }).markdown,
    ).toContain('outside the sandbox');
  });

  it('offers keys, profiles and skills', () => {
    expect(labels({ '.codex/agents/a.toml': 'name = "a"\n‸\n' })).toContain('developer_instructions');
    expect(labels({ '.codex/config.toml': 'default_permissions = "‸"\n[permissions.safe]\n' })).toContain('safe');
    expect(labels({ 'AGENTS.md': 'Use $‸', '.codex/skills/notes/SKILL.md': skill('notes') })).toEqual(['notes']);
  });
});

describe('context', () => {
  it('loads one file a folder, from the root down to the start folder', () => {
    const files = {
      '~/.codex/AGENTS.md': 'u',
      'AGENTS.md': 'a',
      'CLAUDE.md': 'c',
      'app/AGENTS.md': 'b',
      'app/AGENTS.override.md': 'o',
      'app/deep/AGENTS.md': 'd',
    };
    expect(contextOf(files, 'app').names).toMatchObject({
      loaded: ['~/.codex/AGENTS.md', 'AGENTS.md', 'app/AGENTS.override.md'],
      skipped: ['app/AGENTS.md', 'app/deep/AGENTS.md', 'CLAUDE.md'],
    });
  });

  it('takes a fallback name, and cuts at the byte', () => {
    const settings = 'project_doc_fallback_filenames = ["CLAUDE.md"]\nproject_doc_max_bytes = 5\n';
    const { loaded, names } = contextOf(
      { '.codex/config.toml': settings, 'CLAUDE.md': 'ééé', 'app/AGENTS.md': 'b' },
      'app',
    );
    expect(loaded.map(({ text }) => text)).toEqual(['éé']);
    expect(names.skipped).toEqual(['app/AGENTS.md']);
  });

  it('lists the skills that load, without the manual ones', () => {
    const { listings, names } = contextOf({
      '.agents/skills/a/SKILL.md': skill('a'),
      '.codex/skills/b/SKILL.md': skill('b'),
      '.codex/skills/b/agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n',
      '.codex/skills/c/SKILL.md': 'No frontmatter.\n',
      '.claude/skills/d/SKILL.md': skill('d'),
    });
    expect(listings[0].entries.map(({ text }) => text)).toEqual(['- a: (file: .agents/skills/a/SKILL.md)']);
    expect(names).toMatchObject({
      onDemand: ['.agents/skills/a/SKILL.md', '.codex/skills/b/SKILL.md'],
      skipped: ['.codex/skills/c/SKILL.md'],
    });
  });
});
