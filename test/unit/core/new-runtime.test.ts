// A whole runtime, made of nothing but a schema and a Format.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { compileSchemas } from '../../../scripts/compile-schemas.mjs';
import { planConversion } from '../../../server/src/core/convert/plan';
import { bodyOf, render } from '../../../server/src/core/convert/text';
import { complete } from '../../../server/src/core/features/completion';
import { hover } from '../../../server/src/core/features/hover';
import { namedAt } from '../../../server/src/core/features/navigation';
import { rename } from '../../../server/src/core/features/rename';
import { formats } from '../../../server/src/core/formats';
import { inside } from '../../../server/src/core/formats/places';
import { ContextBuilder } from '../../../server/src/core/formats/shared/context';
import { declaredName } from '../../../server/src/core/formats/shared/convert/reading';
import { agentNamedByKey, namesIn } from '../../../server/src/core/formats/shared/names';
import { refusalOf } from '../../../server/src/core/formats/shared/refusal';
import { traitRules } from '../../../server/src/core/formats/shared/rules';
import { Project } from '../../../server/src/core/project/project';
import { strictFrontmatter } from '../../../server/src/core/syntax/dialects';
import { writeFrontmatterDocument } from '../../../server/src/core/syntax/frontmatter';
import { MemoryHost } from '../../support/memory-host';
import { absolute, applied, findingsIn, ROOT } from '../../support/project';

const SCHEMA = {
  type: 'object',
  required: ['about'],
  'x-invalid': { severity: 'error', effect: 'Quill drops the agent' },
  properties: {
    name: { type: 'string', description: 'What it is called.' },
    about: { type: 'string', description: 'When to call it.' },
    pace: { enum: ['slow', 'brisk'], description: 'How fast it works.' },
    calls: { type: 'string', description: 'The agent that comes next.', 'x-symbols': ['subagent'] },
  },
};

const quill = {
  id: 'quill',
  name: 'Quill',
  isRuntime: true,
  folders: ['.quill'],
  kinds: [
    {
      id: 'quill/agent',
      role: 'subagent',
      extensions: ['.md'],
      locate: inside('.quill'),
      dialect: strictFrontmatter,
      schema: 'quill/agent',
      declarations: agentNamedByKey,
      ignoredGuards: { tools: { effect: 'the agent keeps every tool' } },
    },
  ],
  rules: traitRules,
  assistants: [{ kinds: ['quill/agent'], references: (file) => namesIn(file, 'subagent', file.node('calls')) }],
  context(project, request) {
    const builder = new ContextBuilder(project, 'quill', request);
    builder.list({ title: 'Agents', symbol: 'subagent', reason: 'when it is called', refusal: refusalOf });
    return builder.build();
  },
  converter: {
    read(source) {
      for (const file of source.files('subagent')) {
        const keys = source.keys(file);
        const [name, description] = [declaredName(file, keys), keys.string('about').value];
        source.add({ type: 'subagent', name, description, origin: keys.origin, body: bodyOf(file) });
      }
    },
    write(setup, out) {
      out.each(setup.subagents, ({ name, description, body }) =>
        out.file(`.quill/${name}.md`, writeFrontmatterDocument({ about: description }, render(out, body))),
      );
    },
  },
};

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'schemas-'));
  mkdirSync(join(folder, 'quill'));
  writeFileSync(join(folder, 'quill/agent.json'), JSON.stringify(SCHEMA));
  await compileSchemas(folder, { format: 'cjs', outdir: 'dist/schemas' });
  rmSync(folder, { recursive: true });
});

afterAll(() => rmSync('dist/schemas/quill', { recursive: true, force: true }));

const agent = (...lines) => `---\n${lines.join('\n')}\n---\nWork.\n`;
const projectOf = (files) => new Project(ROOT, new MemoryHost(files), [...formats, quill]).load();
const SCOUT = { '.quill/scout.md': agent('name: scout', 'about: Finds files.') };

/** The arguments of a feature, for the `‸` in a second agent. */
function at(...lines) {
  const text = agent(...lines);
  const project = projectOf({ ...SCOUT, '.quill/lead.md': text.replace('‸', '') });
  return [project, absolute('.quill/lead.md'), text.indexOf('‸')];
}

describe('a runtime that the engine has never heard of', () => {
  it('gets findings from its schema and its traits', () => {
    const project = projectOf({ ...SCOUT, '.quill/lead.md': agent('about: Leads.', 'pace: brsik', 'tools: Read') });
    expect(findingsIn(project).map(({ rule, severity, message }) => [rule, severity, message])).toEqual([
      ['invalid-value', 'error', 'Quill drops the agent: "pace" must be "slow" or "brisk".'],
      ['ignored-guard', 'warning', 'Quill ignores "tools", so the agent keeps every tool.'],
    ]);
  });

  it('can be named in the configuration', () => {
    expect(findingsIn(projectOf({ ...SCOUT, '.agentwright.json': '{ "targets": ["quill"] }' }))).toEqual([]);
  });

  it("completes keys, values and the project's names", () => {
    const labels = (...lines) => complete(...at(...lines)).map(({ label }) => label);
    expect(labels('about: Leads.', '‸')).toEqual(['name', 'pace', 'calls']);
    expect(labels('pace: ‸')).toEqual(['slow', 'brisk']);
    expect(labels('calls: ‸')).toContain('scout');
  });

  it('explains a key on hover', () => {
    expect(hover(...at('pa‸ce: slow')).markdown).toContain('How fast it works');
  });

  it('renames an agent with its file and its callers', () => {
    const [project, path, offset] = at('calls: sc‸out');
    const { change } = rename(project, namedAt(project, path, offset), 'finder');
    expect(applied({ ...SCOUT, '.quill/lead.md': agent('calls: scout') }, change)).toEqual({
      '.quill/finder.md': agent('name: finder', 'about: Finds files.'),
      '.quill/lead.md': agent('calls: finder'),
    });
  });

  it('says what it loads and what it skips', () => {
    const project = projectOf({ ...SCOUT, '.quill/lead.md': agent('pace: slow') });
    const { onDemand, skipped } = quill.context(project, { folder: ROOT });
    expect(onDemand).toEqual([{ path: absolute('.quill/scout.md'), reason: 'when it is called' }]);
    expect(skipped).toEqual([
      { path: absolute('.quill/lead.md'), reason: 'Quill drops the agent: "about" is missing' },
    ]);
  });

  it('converts to another runtime, with its losses reported', () => {
    const files = { '.quill/scout.md': agent('name: scout', 'about: Finds files.', 'pace: slow') };
    const { change, losses } = planConversion(projectOf(files), { to: 'claude-code' });
    expect(applied(files, change)['.claude/agents/scout.md']).toMatch(/name: scout\ndescription: Finds files\.\n/);
    expect(losses.map(({ kind, message }) => [kind, message])).toEqual([['dropped', expect.stringContaining('pace')]]);
  });

  it('converts from another runtime, and withholds what would lose a limit', () => {
    const files = {
      '.claude/agents/scout.md': agent('name: scout', 'description: Finds files.'),
      '.claude/agents/reader.md': agent('name: reader', 'description: Reads.', 'tools: Read'),
    };
    const { change, losses } = planConversion(projectOf(files), { to: 'quill' });
    expect(applied({}, change)).toEqual({ '.quill/scout.md': agent('about: Finds files.') });
    expect(losses.map(({ kind, widening }) => [kind, widening])).toEqual([['withheld', 'subagent:reader']]);
  });
});
