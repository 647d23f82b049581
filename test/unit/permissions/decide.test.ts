// Every decision here was observed on Claude Code 2.1.358.
import { describe, expect, it } from 'vitest';
import { onDisk } from '../../support/cli';
import { json, LOCAL, SETTINGS, settings, skill, tested, USER } from './support';

const decisions = (permissions, table) =>
  it.each(Object.entries(table))('%j is %s', (call, decision) => {
    const text = /^(mcp__|[A-Z][a-z]\w+\()/.test(call) ? call : `Bash(${call})`;
    expect(tested(settings(permissions), text).decision).toBe(decision);
  });

describe('an ask rule that spells a command out, under a deny wildcard', () =>
  decisions(
    {
      deny: ['Bash(make:*)', 'Bash(yarn a:*)', 'Bash(* -delete)'],
      ask: ['Bash(make a)', 'Bash(yarn a)', 'Bash(find . -delete)'],
    },
    {
      'make a': 'ask',
      'sudo make a': 'ask',
      'make a | mytool': 'ask',
      'make a b': 'deny',
      '(make a)': 'deny',
      'yarn a': 'deny',
      'ls && find . -delete': 'deny',
    },
  ));

describe('what deny rules see through', () =>
  decisions(
    {
      allow: ['Bash'],
      deny: ['Bash(cargo a)', 'Bash(go "a")', 'Bash(timeout:*)', 'Bash(curl * | mytool)', 'Edit(gen/**)'],
    },
    {
      'cargo a $UNSET': 'deny',
      'cargo a "$UNSET"': 'allow',
      '/usr/bin/cargo a': 'deny',
      'echo a | xargs -n1 cargo a': 'deny',
      'go "a"': 'deny',
      'sudo go "a"': 'allow',
      'timeout 5 make': 'deny',
      'nice timeout 5 make': 'allow',
      'curl a | mytool': 'deny',
      '(touch gen/a)': 'deny',
      '{ touch gen/a; }': 'allow',
      'echo a > .mcp.json': 'ask',
    },
  ));

describe('background commands under bare Bash', () =>
  decisions(
    { allow: ['Bash', 'Bash(make:*)'] },
    { 'wget &': 'allow', 'make &': 'ask', 'ls &': 'ask', '(make)': 'allow' },
  ));

describe('what a prefix approves', () =>
  decisions(
    { allow: ['Bash(make:*)', 'Bash(mytool * x)', 'Bash(rm:*)', 'Bash(cp:*)', 'Bash(find . -name x -delete)'] },
    {
      'make $HOME': 'allow',
      'make "in $PWD"': 'allow',
      'make $PWD': 'ask',
      'make "a $(make b)"': 'allow',
      'make "$(make b)"': 'ask',
      'make =a': 'ask',
      'time -p make': 'ask',
      'stdbuf -oL make': 'allow',
      'stdbuf -o L make': 'ask',
      'CI="1" make': 'ask',
      'echo a | xargs make': 'allow',
      'echo a | xargs mytool a x': 'ask',
      'echo a | xargs rm': 'ask',
      'rm *.tmp': 'ask',
      'rm -rf .': 'ask',
      'cp -p a b': 'ask',
      'find . -name x -delete': 'allow',
      'make && find . -name x -delete': 'ask',
      'cd src && make': 'allow',
      'cd src && rm a': 'ask',
      'make && ls': 'allow',
      'make\nls': 'ask',
      'A=1; ls': 'ask',
    },
  ));

describe('read-only commands', () =>
  decisions(
    {},
    {
      'cat *.txt': 'allow',
      'sort *.txt': 'ask',
      'git tag -l "v*"': 'allow',
      'git tag v1': 'ask',
      'git status --porcelain=v1': 'ask',
      'cat a | sed s/a/b/': 'allow',
      'sed s/a/b/ a.txt': 'ask',
      'du -sh ..': 'allow',
      'jq . ../x.json': 'ask',
      'ls # note': 'ask',
      'cd src && git status': 'ask',
    },
  ));

describe('paths', () =>
  decisions(
    { allow: ['Edit(*)', 'Edit(~/w/**)'], deny: ['Read(secrets/**)', 'Read(y/z)'], additionalDirectories: ['../sh'] },
    {
      'Edit(../sh/a)': 'allow',
      'Write(new.ts)': 'ask',
      'Read(../sh/y/z)': 'deny',
      'Grep(secrets)': 'deny',
      'Read(~/w/a)': 'allow',
      'Edit(.GIT/config)': 'ask',
      'Write(.claude/agent-memory/a/b.md)': 'allow',
      'Monitor(cat secrets/a)': 'deny',
      'cd src && cat a.ts': 'ask',
      'cd src && ls': 'ask',
      'cd /work/project/src && cat a.ts': 'allow',
      'cd src && cat y/z': 'deny',
    },
  ));

describe('modes', () => {
  it('takes denyInsteadOfPrompting from the user file alone', () => {
    const under = (path) => tested({ [path]: json({ denyInsteadOfPrompting: true }) }, 'Bash(make)').decision;
    expect([USER, SETTINGS, LOCAL].map(under)).toEqual(['deny', 'ask', 'ask']);
  });

  it('falls back on the user mode when the project asks for bypassPermissions', () => {
    const files = { ...settings({ defaultMode: 'bypassPermissions' }), [USER]: json({ defaultMode: 'acceptEdits' }) };
    expect(tested(files, 'Edit(a.txt)')).toMatchObject({ mode: 'acceptEdits', decision: 'allow' });
  });

  it('reads anywhere in plan mode', () => {
    expect(tested(settings({ defaultMode: 'plan' }), 'Read(../x.txt)').decision).toBe('allow');
  });

  it('says where only run time can tell', () => {
    const doubt = (files, call) => tested(files, call).parts[0].doubt;
    expect(doubt({ [USER]: json({ defaultMode: 'auto' }) }, 'Bash(make)')).toContain('A model decides');
    expect(doubt(settings({ allow: ['Bash(make)'] }), 'Bash(for f in a b; do make; done)')).toContain('first command');
    expect(doubt({}, 'Bash(git log --rare-flag)')).toContain('list of flags');
    expect(doubt({}, 'Skill(elsewhere)')).toContain('No file here');
    expect(doubt(skill('allowed-tools: Read'), 'Skill(ship)')).toBeUndefined();
  });
});

describe('agentwright permit', () => {
  const files = settings({
    allow: ['Bash(npm test)', 'Write(docs/**)', 'Bash(git push origin)'],
    ask: ['Bash(git push:*)'],
  });

  it('names the deciding rule of each command', () => {
    const { decision, parts } = onDisk(files).json('permit', 'Bash(npm test && ls && git push)');
    expect(decision).toBe('ask');
    expect(parts).toMatchObject([
      { call: 'Bash(npm test)', decision: 'allow', rule: 'Bash(npm test)', file: SETTINGS, line: 4 },
      { call: 'Bash(ls)', decision: 'allow', rule: null },
      { call: 'Bash(git push)', decision: 'ask', rule: 'Bash(git push:*)', line: 9 },
    ]);
  });

  it('lists the merged rules, and marks the idle ones', () => {
    const { rules } = onDisk({ ...files, [LOCAL]: '{ "permissions": { "deny": ["Read(.env)",] } }' }).json('permit');
    expect(rules.map(({ list, state }) => `${list} ${state}`)).toEqual([
      'deny void',
      'ask live',
      'allow live',
      'allow dead',
      'allow overridden',
    ]);
  });

  it('refuses text that is no call', () => {
    const { status, stderr } = onDisk({}).run('permit', 'npm test');
    expect([status, stderr]).toEqual([2, expect.stringContaining('Bash(npm test)')]);
  });
});
