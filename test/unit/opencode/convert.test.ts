import fc from 'fast-check';
import picomatch from 'picomatch';
import { describe, expect, it } from 'vitest';
import { pathWildcards } from '../../../server/src/core/formats/opencode/convert/patterns';
import { covers } from '../../../server/src/core/formats/opencode/permissions';
import { convert, convertAway, json, markdown, places } from '../convert/support';

const settings = (permissions) => ({ '.claude/settings.json': json({ permissions }) });
const bashOf = (files) =>
  Object.entries(JSON.parse(files['opencode.json']).permission.bash).map((pair) => pair.join('='));
const STRICTNESS = ['allow', 'ask', 'deny'];

describe('to OpenCode', () => {
  it('orders rules so that the strictest wins, after a default of ask', () => {
    const { files } = convert(
      settings({ deny: ['Bash(git push:*)'], ask: ['Bash(git commit *)'], allow: ['Bash(git *)'] }),
      'opencode',
    );
    expect(bashOf(files)).toEqual(['*=ask', 'git *=allow', '*>*=ask', 'git commit *=ask', 'git push *=deny']);
  });

  it("puts new rules among a configuration's own, and keeps its comments", () => {
    const config = '{\n  "permission": {\n    "bash": {\n      "git push *": "deny" // Never.\n    }\n  }\n}\n';
    const { files, conflicts } = convert(
      { ...settings({ allow: ['Bash(git *)'] }), 'opencode.json': config },
      'opencode',
    );
    expect(files['opencode.json']).toContain(
      '"*": "ask",\n      "git *": "allow",\n      "*>*": "ask",\n      "git push *": "deny" // Never.',
    );
    expect(conflicts).toEqual([]);
  });

  it('lifts no deny of either side when it merges, unless it says so', () => {
    const patterns = ['*', 'git *', 'git push *', 'git status', 'rm *'];
    const rules = fc.uniqueArray(fc.tuple(fc.constantFrom(...patterns), fc.constantFrom(...STRICTNESS)), {
      selector: ([pattern]) => pattern,
      minLength: 1,
    });
    const last = (list, command) => list.findLast(([pattern]) => covers(pattern, command))?.[1];
    const property = fc.property(rules, rules, (existing, wanted) => {
      const lists = Object.fromEntries(
        STRICTNESS.map((list) => [
          list,
          wanted.filter(([, action]) => action === list).map(([pattern]) => `Bash(${pattern})`),
        ]),
      );
      const source = {
        ...settings(lists),
        'opencode.json': json({ permission: { bash: Object.fromEntries(existing) } }),
      };
      const { files, losses } = convert(source, 'opencode', { from: 'claude-code' });
      const merged = bashOf(files).map((pair) => pair.split('='));
      for (const command of ['git push x', 'git status', 'git log', 'rm x']) {
        const isDenied = wanted.some(([pattern, action]) => action === 'deny' && covers(pattern, command));
        const [pattern, action] = existing.findLast(([each]) => covers(each, command)) ?? [];
        const wasDenied = action === 'deny' && pattern !== '*';
        if ((isDenied || wasDenied) && losses[0]?.kind !== 'unenforced')
          expect(last(merged, command), command).toBe('deny');
      }
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });

  it("repeats the project's denies in an agent that keeps the tool", () => {
    const agent = { '.claude/agents/a.md': markdown('name: a\ndescription: A.\ntools: Bash') };
    const { files } = convert({ ...settings({ deny: ['Bash(rm *)'] }), ...agent }, 'opencode');
    expect(files['.opencode/agents/a.md']).toContain(
      'mode: subagent\npermission:\n  "*": deny\n  bash:\n    "*": ask\n    rm *: deny\n',
    );
  });

  it('counts arguments from $1, and runs only commands that the source approves', () => {
    const command = markdown('allowed-tools: Bash(git status *)', 'Move $0 to $1. !`git status` !`make`');
    const { files } = convert({ '.claude/commands/a.md': command }, 'opencode');
    expect(files['.opencode/commands/a.md']).toBe('Move $1 to $2. !`git status` (run `make` and use its output)\n');
  });

  it('leaves a skill in place, and hides a manual one by a permission', () => {
    const skill = markdown('name: deploy\ndescription: A.\ndisable-model-invocation: true');
    const { files, written } = convert({ '.claude/skills/deploy/SKILL.md': skill }, 'opencode');
    expect([written, JSON.parse(files['opencode.json'])]).toEqual([
      ['opencode.json'],
      { permission: { skill: { deploy: 'deny' } } },
    ]);
  });

  it('spells a path so that it matches all that the glob does, and no more unless it says so', () => {
    const glob = fc.array(fc.constantFrom('a', 'b.md', '*', '*.md', 'a*', '**'), { minLength: 1, maxLength: 4 });
    const path = fc
      .array(fc.constantFrom('a', 'ab', 'b'), { maxLength: 3 })
      .chain((folders) => fc.constantFrom('a', 'b.md', 'c.md').map((name) => [...folders, name].join('/')));
    const property = fc.property(glob, path, (parts, file) => {
      const text = parts.join('/');
      // To picomatch, `a/**` also matches the file `a`.
      const matches = picomatch([text.replace(/(\/\*\*)+$/, '/**/*'), `${text}/**/*`])(file);
      const { texts, matchesMore } = pathWildcards(text);
      if (matches || !matchesMore)
        expect(
          texts.some((each) => covers(each, file)),
          `${text} ${file}`,
        ).toBe(matches);
    });
    fc.assert(property, { seed: 5, numRuns: 2000 });
  });
});

describe('from OpenCode', () => {
  const toClaude = (permission) => convertAway({ 'opencode.json': json({ permission }) }, 'claude-code');
  const rulesOf = ({ files }) => JSON.parse(files['.claude/settings.json']).permissions;

  it('takes a leading ask for the default, so that the allows after it still count', () => {
    const result = toClaude({ bash: { '*': 'ask', 'git *': 'allow', 'git push *': 'deny' } });
    expect(rulesOf(result)).toEqual({ allow: ['Bash(git *)'], deny: ['Bash(git push *)'], defaultMode: 'default' });
  });

  it('keeps a deny, and reports the exception that cannot follow it', () => {
    const result = toClaude({ bash: { 'git *': 'deny', 'git status': 'allow' } });
    expect(rulesOf(result).deny).toEqual(['Bash(git *)']);
    expect(places(result)).toContain('narrowed opencode.json:5');
  });

  it('lets a star in a denied path cross folders', () => {
    expect(rulesOf(toClaude({ edit: { 'src/*.lock': 'deny' } })).deny).toEqual(['Edit(/src/**/*.lock)']);
  });

  it('keeps an agent read-only, and converts none that OpenCode refuses', () => {
    const { files } = convertAway(
      {
        '.opencode/agents/a.md': markdown('description: A.\npermission:\n  "*": deny\n  read: allow'),
        '.opencode/agents/b.md': markdown('tools: Read'),
      },
      'claude-code',
    );
    expect(files).toEqual({ '.claude/agents/a.md': markdown('name: a\ndescription: A.\ntools: Read') });
  });
});
