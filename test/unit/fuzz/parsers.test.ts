import fc from 'fast-check';
import { describe } from 'vitest';
import { formats } from '../../../server/src/core/formats';
import { claudeFrontmatter } from '../../../server/src/core/formats/claude-code/frontmatter';
import { mentions, scanImports } from '../../../server/src/core/formats/claude-code/memory/imports';
import { starlarkRules } from '../../../server/src/core/formats/codex/starlark';
import { importsIn } from '../../../server/src/core/formats/gemini-cli/imports';
import { findImports, isPathImport, pathRange } from '../../../server/src/core/formats/markdown-agent/imports';
import { globsIn } from '../../../server/src/core/formats/shared/glob-lists';
import { parseRule, spellRule } from '../../../server/src/core/permissions/rule';
import { splitToolList } from '../../../server/src/core/permissions/tool-list';
import { Document } from '../../../server/src/core/syntax/document';
import { isString, nodeAt, rangeInString } from '../../../server/src/core/syntax/tree';
import { anyIndex, ensure, ensureInside, property, soup } from './support';

const RUNS = 2000;
const cut = (text, { start, end }) => text.slice(start, end);

function ensureTree(text, node) {
  ensureInside(text, node, node.type);
  if (isString(node)) ensureInside(text, rangeInString(text, node, node.value.length >> 1), 'half a string');
  for (const item of node.items ?? []) ensureTree(text, item);
  for (const { keyRange, value } of node.entries ?? []) {
    ensureInside(text, keyRange, 'key');
    ensureTree(text, value);
  }
}

function readSoundly(dialect, text) {
  const data = new Document(text).read(dialect);
  ensureInside(text, { start: data.range?.start ?? 0, end: data.bodyStart }, 'body');
  for (const { range, message } of data.problems) ensureInside(text, range, message);
  if (data.root) ensureTree(text, data.root);
  return data;
}

describe('imports', () => {
  const markdown = soup([
    ' @',
    '\n@',
    '@a.md',
    '@./b/c.md',
    '@~/d',
    '\\ ',
    '```\n',
    '<!--',
    '-->',
    '- ',
    '> ',
    '**',
    '](',
    '# ',
    '---\n',
    '!`',
    '#!',
    ':1-2',
    '    ',
  ]);

  property("Claude Code's mark their own path", RUNS, [markdown], (text) => {
    const document = new Document(text);
    for (const { at, word } of mentions(document)) ensure(text.startsWith(`@${word}`, at), 'Misplaced', word);
    for (const { at, range, path } of scanImports(document)) {
      ensureInside(text, range);
      ensure(text[at] === '@' && cut(text, range).replaceAll('\\ ', ' ') === path, 'Misplaced', path);
    }
  });

  property("Gemini CLI's lie inside the text", RUNS, [markdown], (text) => {
    for (const { range } of importsIn({ text })) ensureInside(text, range);
  });

  property("markdown-agent's come in order and mark their own path", RUNS, [markdown], (text) => {
    let previous = -1;
    for (const found of findImports(new Document(text), 0)) {
      ensureInside(text, found.range);
      ensure(found.range.start > previous, 'Out of order', found);
      previous = found.range.start;
      if (isPathImport(found)) ensure(cut(text, pathRange(found)) === found.path, 'Misplaced', found);
    }
  });
});

describe('permission rules', () => {
  const tool = fc.constantFrom('Bash', 'Read', 'Edit', 'Write', 'WebFetch', 'Agent', 'Skill', 'mcp__a__b', 'bash', '*');
  const content = soup(
    [
      'git',
      'rm -rf',
      ' *',
      ':*',
      '**',
      '//',
      '~/',
      './',
      'domain:',
      'a.com',
      'https://',
      '&&',
      '$(',
      '\\(',
      '\\)',
      'mcp__',
      'Bash(',
    ],
    8,
  );
  const rule = fc.oneof(
    content,
    fc
      .tuple(tool, content, fc.constantFrom(')', ')', '', ') '))
      .map(([name, inside, end]) => `${name}(${inside}${end}`),
  );

  property(
    'have their parts and faults inside the text',
    RUNS,
    [rule, fc.constantFrom('allow', 'ask', 'deny'), fc.constantFrom('settings', 'frontmatter')],
    (text, list, home) => {
      const { name, nameRange, contentRange, mcp, fault } = parseRule(text, list, home);
      for (const range of [nameRange, contentRange, mcp?.serverRange, fault?.range])
        if (range) ensureInside(text, range);
      ensure(cut(text, nameRange) === name, 'Misplaced', name);
    },
  );

  property('read back what was spelt', RUNS, [content], (inside) => {
    const { content: read } = parseRule(spellRule('Bash', `a${inside}`), 'deny');
    ensure(read === `a${inside}`, 'Another content', read);
  });

  property('in a tool list lose nothing but separators', RUNS, [content], (list) => {
    const entries = splitToolList(list).map((range) => cut(list, range));
    const essence = (text) => text.replace(/[\s,]/g, '');
    ensure(!entries.includes('') && essence(entries.join()) === essence(list), 'Other entries', entries);
  });
});

describe('data', () => {
  const keys = [
    '\nname: ',
    '\ndescription: ',
    '\nglobs: ',
    '\nmetadata: ',
    '\n  ',
    '\n\t',
    '\n- ',
    'a: b',
    '**/*.ts',
    '&a ',
    '*a',
    '|\n  ',
    '>-\n ',
    '"a"',
    '{a,b}',
    '---',
    '!!str ',
    '? ',
  ];
  const frontmatter = fc
    .tuple(
      fc.constantFrom('---\n', '---\r\n', '\uFEFF---\n'),
      soup(keys, 10),
      fc.constantFrom('\n---\n', '\n---', '---\nBody', ''),
    )
    .map(([open, inside, close]) => `${open}a: ${inside}${close}`);

  property(
    "Claude Code's frontmatter recovery keeps ranges, and its verdict agrees with its problems",
    RUNS,
    [frontmatter],
    (text) => {
      const { state, problems, strictProblems } = readSoundly(claudeFrontmatter, text);
      ensure((state === 'failed') === problems.length > 0, 'A verdict without a cause', state);
      ensure((state === 'failed' || state === 'repaired') === strictProblems.length > 0, 'A needless repair', state);
    },
  );

  const dialects = [...new Set(formats.flatMap(({ kinds }) => kinds.map(({ dialect }) => dialect)))];
  const other = soup([
    '{"a":',
    '"b"',
    '[t]\n',
    '[[t]]\n',
    'a = ',
    'a.b',
    '"""',
    '//',
    '/*',
    '*/',
    '1',
    '\\u00',
    '{env:A}',
    'a:',
  ]);

  property(
    'every dialect keeps its ranges inside the file',
    RUNS,
    [anyIndex, fc.oneof(frontmatter, other)],
    (at, text) => {
      readSoundly(dialects[at % dialects.length], text);
    },
  );

  const mdc = formats.flatMap(({ kinds }) => kinds).find(({ id }) => id === 'cursor/rule').dialect;

  property(
    "Cursor's globs line gives globs that lie in the file",
    RUNS,
    [soup(['**/*.ts', 'src/', '{a,b}', ', ', '\n  - '], 8)],
    (line) => {
      const text = `---\nglobs: ${line}\n---\n`;
      for (const glob of globsIn(text, nodeAt(readSoundly(mdc, text).root, 'globs'))) {
        ensureInside(text, glob.range);
        ensure(glob.text !== '', 'An empty glob', glob);
      }
    },
  );

  const starlark = soup([
    'prefix_rule(',
    'prefix_rule(pattern=["a"',
    'pattern = [',
    '"git"',
    'decision=',
    '])\n',
    '"""',
    'r"',
    '\\x4',
    'def ',
    'for ',
    'x = ',
    '1',
  ]);

  property("Codex's .rules keep their ranges inside the file", RUNS, [starlark], (text) => {
    for (const range of readSoundly(starlarkRules, text).computed) ensureInside(text, range);
  });
});
