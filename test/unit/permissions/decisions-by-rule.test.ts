import { describe, expect, it } from 'vitest';
import { json, settings, tested, USER } from './support';

/** A call without a tool's name is a shell command. */
function decides(about, permissions, decisions, more = {}) {
  const rows = Object.entries(decisions).flatMap(([decision, calls]) => calls.map((call) => [call, decision]));
  const files = {
    ...settings(permissions),
    'a.txt': '',
    'src/a.ts': '',
    '.env': '',
    'secrets/k.txt': '',
    '../shared/a.txt': '',
    ...more,
  };
  describe(about, () =>
    it.each(rows)('%s: %s', (call, decision) =>
      expect(tested(files, /^([A-Z]\w+\(|mcp__|WebSearch)/.test(call) ? call : `Bash(${call})`).decision).toBe(
        decision,
      ),
    ),
  );
}

decides(
  'no rule',
  {},
  {
    allow: [
      'ls -la',
      'git diff HEAD',
      'wc -l a.txt',
      'find . -name "*.ts"',
      'sed -n 1,5p a.txt',
      'node -v',
      'python --version',
      'docker ps',
      'git config --get user.name',
      'git stash list',
      'git remote -v',
      'cat a.txt | uniq',
      'cat a.txt | sed s/a/b/',
      'jq . a.txt',
      'which node',
      'sleep 1',
      'cd src && ls',
      'git show HEAD',
      'git tag',
      'head -n 1 a.txt',
      'rg alpha',
    ],
    ask: [
      'Read(../x.txt)',
      'WebFetch(https://a.test/)',
      'WebSearch',
      'npm test',
      'printenv',
      'awk "{print}" a.txt',
      'command -v node',
      'sort -o b a.txt',
      'echo $HOME',
      'git -C src status',
      'git --no-pager log',
      'git config --list',
      'npm --version',
      'A=1 ls',
      'sed -i s/a/b/ a.txt',
      'ls ..',
      'cat ~/notes.txt',
      'touch b',
      '[ -f a.txt ]',
      'git tag v1',
      'xxd a.txt',
      'find . -exec ls {} \\;',
    ],
  },
);
decides(
  'shell rules',
  {
    allow: [
      'Bash(npm test:*)',
      'Bash(make)',
      'Bash(npm run test:*)',
      'Bash(git * main)',
      'Bash(docker * logs *)',
      'Bash(cp:*)',
      'Bash(rm:*)',
      'Bash(git add:*)',
      'Bash(mytool \\*)',
    ],
    ask: ['Bash(git push:*)'],
    deny: ['Bash(curl:*)', 'Bash(npm publish)'],
  },
  {
    allow: [
      'npm  test',
      ' make ',
      'make # all',
      'make >&2',
      'npm test; make',
      'NODE_ENV=test npm test',
      'LANG=en_US.UTF-8 make',
      'timeout 30 npm test',
      'stdbuf -oL make',
      'command make',
      'ls | xargs npm test',
      'if make; then npm test; fi',
      'npm test $HOME',
      'npm test "a && b"',
      'cp a.txt b.txt',
      'rm a.txt',
      'npm test < a.txt',
      'npm test 2>/dev/null',
      "npm test <<'EOF'\nx\nEOF",
      'git add . && npm test',
    ],
    ask: [
      'make all',
      'npm run test:unit',
      'docker compose logs',
      'npm test $FOO',
      'npm test {a,b}',
      'npm test <(ls)',
      '{ make; }',
      'make |& cat',
      'cp -r src lib',
      'rm *.txt',
      'rm ../x.txt',
      'cd src && git add .',
      'PORT=1 npm test',
      'NODE_ENV="test" make',
      'sudo make',
      'ls | xargs -n1 npm test',
      'make && git push',
      'sudo git push',
      'mytool x',
      'bash -c "curl a"',
      'npm test 2> err.log',
    ],
    deny: [
      '/usr/bin/curl a',
      'make && curl a',
      '(curl a)',
      'if true; then curl a; fi',
      'timeout 5 curl a',
      'ls | xargs -n1 curl',
      '"curl" a',
      'A=1 B=2 curl a',
      'npm publish > out.log',
      'make & curl a',
      'command curl a',
      'npm publish # now',
    ],
  },
);
decides(
  'pipes',
  {
    allow: ['Bash(curl:*)', 'Bash(mytool:*)', 'Bash(pnpm list | pytest)'],
    deny: ['Bash(curl * | mytool)', 'Bash(curl * | sh)'],
  },
  { allow: ['curl a | mytool'], ask: ['pnpm list | pytest', 'ls && curl a | sh'], deny: ['curl a | sh'] },
);
decides(
  'bare Bash',
  { allow: ['Bash'], deny: ['Read(.env)', 'Bash(git push:*)', 'Bash(timeout:*)', 'Bash(FOO=1 *)'] },
  {
    allow: ['cat ../x.txt', 'make &', 'grep -r A .'],
    ask: ['echo x > .git/config'],
    deny: ['cat .env', 'make && git push', 'timeout 3 make', 'FOO=1 make', 'cp .env b'],
  },
);
decides(
  'paths',
  {
    allow: ['Edit(src/**)', 'Edit(~/scratch/**)', 'Read(~/flat/*.pdf)', 'Edit(*.md)'],
    ask: ['Read(a.txt)'],
    deny: [
      'Read(secrets/*)',
      'Read(.env*)',
      'Read(!.env.example)',
      'Read(/*.key)',
      'Read(!pub.key)',
      'Edit(gen/**)',
      'Read(*.{pem,crt})',
      'Read(app/\\[id\\]/**)',
      'Read(app/(auth)/**)',
    ],
  },
  {
    allow: [
      'Write(~/scratch/a)',
      'Read(~/flat/a.pdf)',
      'Read(pkg/secrets/a)',
      'Read(a.pem)',
      'Read(gen/a.ts)',
      'cat a.txt',
      'Edit(CLAUDE.md)',
      'Edit(SRC/a.ts)',
      'Read(src/a.key)',
    ],
    ask: [
      'Edit(pkg/src/a.ts)',
      'Read(~/flat/x/a.pdf)',
      'Edit(.claude/a.md)',
      'Edit(src/.vscode/a.json)',
      'Edit(src/.npmrc)',
      'Read(a.txt)',
    ],
    deny: [
      'Read(.ENV)',
      'Read(pub.key)',
      'Write(pkg/gen/a.ts)',
      'Edit(.env)',
      'Read(app/[id]/a.ts)',
      'Read(app/(auth)/a.ts)',
      'Read(src/../.env)',
      'touch gen/a',
      'sed -n 1p .env',
      'wc -l secrets/k.txt',
      'git diff .env',
    ],
  },
);
decides(
  'stars',
  { allow: ['Read(*)', 'Edit(*)'] },
  { allow: ['Edit(a.txt)'], ask: ['Read(../x.txt)', 'Edit(../x.txt)'] },
);
decides('a bare Read deny', { deny: ['Read'] }, { allow: ['cat a.txt'], deny: ['Write(b.txt)'] });
decides(
  'more folders',
  { additionalDirectories: ['../shared', '../glob/*'], allow: ['Edit(docs/**)'], deny: ['Read(.env)'] },
  {
    allow: ['Read(../shared/a.txt)', 'cat ../shared/a.txt'],
    ask: ['Read(../glob/a/b.txt)', 'Edit(../shared/docs/a.md)'],
    deny: ['Read(../shared/.env)'],
  },
);
const rules = {
  allow: ['Bash(npm test)'],
  ask: ['Bash(git push:*)', 'Edit(docs/**)'],
  deny: ['Read(.env)'],
  additionalDirectories: ['../shared'],
};
decides(
  'acceptEdits',
  { ...rules, defaultMode: 'acceptEdits' },
  {
    allow: ['Edit(../shared/a.txt)', 'rm a.txt', 'echo a > b.txt', 'sed -i s/a/b/ a.txt', 'cp a.txt b.txt'],
    ask: [
      'Edit(docs/a.md)',
      'mv a.txt b.txt',
      'chmod +x a.txt',
      'ls | tee b.txt',
      'Write(.mcp.json)',
      'WebFetch(https://a.test/)',
    ],
    deny: ['Edit(.env)'],
  },
);
decides(
  'dontAsk',
  { ...rules, defaultMode: 'dontAsk' },
  { allow: ['npm test', 'Agent(Explore)'], deny: ['Edit(docs/a.md)', 'WebFetch(https://a.test/)'] },
);
decides('plan', { ...rules, defaultMode: 'plan' }, { allow: ['npm test', 'ls'], ask: ['Edit(src/a.ts)'] });
decides(
  'bypass',
  rules,
  {
    allow: ['Write(.git/config)', 'Read(../x.txt)', 'mcp__a__b'],
    ask: ['git push', 'Edit(docs/a.md)'],
    deny: ['Read(.env)'],
  },
  { [USER]: json({ defaultMode: 'bypassPermissions' }) },
);
decides('no prompts', rules, { deny: ['make'] }, { [USER]: json({ denyInsteadOfPrompting: true }) });
decides('blocked reads', { allow: ['Read'], blockReadsOutsideWorkingDirectories: true }, { deny: ['Read(../x.txt)'] });
decides(
  'other tools',
  {
    allow: [
      'WebFetch(domain:A.test)',
      'WebFetch(domain:*.b.test)',
      'WebFetch(domain:api-*.c.test)',
      'WebFetch(domain:d.test:80)',
      'mcp__GitHub',
      'mcp__db:*',
    ],
    ask: ['Agent(Plan)'],
    deny: ['Agent(explore)'],
  },
  {
    allow: ['WebFetch(https://a.TEST/)', 'WebFetch(https://api-1.c.test/)', 'Agent(Plan)', 'Agent(Explore)'],
    ask: [
      'WebFetch(https://www.a.test/)',
      'WebFetch(https://b.test/)',
      'WebFetch(https://api-1.x.c.test/)',
      'WebFetch(http://d.test:80/)',
      'mcp__github__get',
      'mcp__db__query',
    ],
  },
);
