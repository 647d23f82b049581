import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { claudeFrontmatter } from '../../../server/src/core/formats/claude-code/frontmatter';
import { Document } from '../../../server/src/core/syntax/document';
import { plainValue } from '../../../server/src/core/syntax/tree';
import { check, fixed, quickFixed } from '../../support/project';
import { AGENT, agent, markdown, SKILL, verdicts } from './files';

const read = (text) => claudeFrontmatter(new Document(text));

describe('reading as Claude Code 2.1.358 does', () => {
  it.each([
    ['description: a: b', 'repaired', 'a: b'],
    ['description: **a** b', 'repaired', '**a** b'],
    ['description: a #b', 'valid', 'a'],
    ['description: a #b\nx: c: d', 'repaired', 'a #b'],
    ['description: "a" # note\nx: c: d', 'repaired', 'a'],
    ['description: "a: b"  \nx: c: d', 'repaired', 'a: b'],
    ['description: ,a', 'valid', ',a'],
    ['description: ,a\nx: c: d', 'repaired', ',a'],
    ['description: %a', 'repaired', '%a'],
    ['description: a\nx:\n\t- b', 'repaired', 'a'],
  ])('reads %j', (yaml, state, description) => {
    const data = read(markdown(yaml));
    expect([data.state, plainValue(data.root).description]).toEqual([state, description]);
  });

  it.each(['description: a:', 'description: "\\d"', 'description:a', 'description: a\nx1: b: c', 'x: |\n  t\ny: a: b'])(
    'fails on %j',
    (yaml) => expect(read(markdown(yaml)).state).toBe('failed'),
  );
});

describe('frontmatter that is dropped', () => {
  it.each([
    ['description: "Say "hi" first"', 'description: "Say \\"hi\\" first"'],
    ["description: 'The team's notes'", 'description: "The team\'s notes"'],
    ['description: Use when: a\n  or b', 'description: "Use when: a or b"'],
    ['description:Notes', 'description: Notes'],
    ['name: a\ndescription:\u00a0Notes', 'name: a\ndescription: Notes'],
    ['name: a\ndescription：Notes', 'name: a\ndescription: Notes'],
    ['description: d\ntools: "Read", "Grep"', 'description: d\ntools: ["Read", "Grep"]'],
    ['description: d\npaths:\n  - src\n  - **/*.ts', 'description: d\npaths:\n  - src\n  - "**/*.ts"'],
    ['argument-hint: [a] [b]\ndescription: >\n  Text', 'argument-hint: "[a] [b]"\ndescription: >\n  Text'],
  ])('mends %j', (wrong, right) => {
    expect(quickFixed({ [SKILL]: markdown(wrong) }, 'frontmatter-dropped')[SKILL]).toBe(markdown(right));
  });

  it('points at the entry that the repair cannot save', () => {
    const [finding, ...others] = check({ [AGENT]: markdown('name: a\nmodel: x: y\ndescription: "say "hi""') });
    expect([finding.severity, finding.line, others]).toEqual(['error', 4, []]);
  });

  it('gives one finding in a collection, which two formats read', () => {
    expect(verdicts({ 'skills/notes/SKILL.md': markdown('name: notes\ndescription: "a" b"') })).toEqual([
      'warning frontmatter-dropped',
    ]);
  });
});

describe('frontmatter that is not seen', () => {
  it.each([`\n${agent()}`, ` ${agent()}`, `-${agent()}`, agent().replace('\n---\n', '\n')])('mends %j', (text) => {
    expect(verdicts({ [AGENT]: text })).toEqual(['error frontmatter-not-read']);
    expect(quickFixed({ [AGENT]: text }, 'frontmatter-not-read')[AGENT]).toBe(agent());
  });

  it('keeps a comment that stood above it', () => {
    expect(quickFixed({ [AGENT]: `<!-- Generated -->\n${agent()}` }, 'frontmatter-not-read')[AGENT]).toBe(
      agent().replace('---\n\n', '---\n<!-- Generated -->\n\n'),
    );
  });

  it('leaves a sample in a command alone', () => {
    expect(verdicts({ '.claude/commands/new.md': `Write this header:\n\n${agent()}` })).toEqual([]);
  });
});

it('reports lost words, but no comment', () => {
  expect(check({ [SKILL]: markdown('description: !Important notes') })[0].text).toBe('!Important');
  expect(verdicts({ [SKILL]: markdown('description: Notes. # keep short') })).toEqual([]);
});

it('never changes what Claude Code reads by a safe fix, and never crashes', () => {
  const value = fc.array(
    fc.constantFrom('a', ': ', ' #', '"', "'", '[', ']', '*', '\\', '>', '\n  ', '\t', '---', '\r\n'),
    { maxLength: 6 },
  );
  fc.assert(
    fc.property(value, value, (one, two) => {
      const files = { [SKILL]: markdown(`description: ${one.join('')}\nargument-hint: ${two.join('')}`) };
      expect(verdicts(files)).not.toContain('warning rule-failed');
      expect(plainValue(read(fixed(files)[SKILL]).root)).toEqual(plainValue(read(files[SKILL]).root));
    }),
    { seed: 7, numRuns: 200 },
  );
});
