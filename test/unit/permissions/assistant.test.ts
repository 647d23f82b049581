import { describe, expect, it } from 'vitest';
import { ruleAssistant } from '../../../server/src/core/formats/claude-code/permissions/assistant';
import { applyEdits } from '../../../server/src/core/text';
import { withCursor } from '../../support/project';
import { SETTINGS, settings, skill, subagent } from './support';

const PROJECT = {
  'package.json': '{ "scripts": { "test": "vitest", "lint:fix": "biome check --write" } }',
  'pnpm-lock.yaml': '',
  'src/[id]/page.tsx': '',
  '.mcp.json': '{ "mcpServers": { "my.db": { "command": "db" } } }',
  ...subagent('model: haiku'),
  ...skill('model: haiku'),
};

function completed(files, label) {
  const { file, offset } = withCursor({ ...PROJECT, ...files });
  const { range, insert = label } = ruleAssistant.complete(file, offset).find((each) => each.label === label);
  return applyEdits(file.text, [{ range, text: insert }]);
}

describe('completion', () => {
  it.each([
    ['We‸', 'WebFetch(domain)', 'WebFetch(domain:$1)'],
    ['‸', 'mcp__my_db', 'mcp__my_db'],
    ['Bash(pnpm r‸)', 'pnpm run lint:fix *', 'Bash(pnpm run lint:fix *)'],
    ['Edit(/src/‸)', '[id]/', 'Edit(/src/\\[id\\]/)'],
    ['Agent(‸)', 'scout', 'Agent(scout)'],
    ['Skill(s‸)', 'ship', 'Skill(ship)'],
  ])('%s offers %s', (typed, label, result) => {
    expect(JSON.parse(completed(settings({ deny: [typed] }), label)).permissions.deny).toEqual([result]);
  });

  it('adds the quotes in an empty list', () => {
    expect(completed({ [SETTINGS]: '{ "permissions": { "allow": [‸] } }' }, 'WebSearch')).toContain('["WebSearch"]');
  });

  it('completes the last entry of a frontmatter list', () => {
    expect(completed(subagent('tools: Read, Gr‸'), 'Grep')).toContain('tools: Read, Grep\n');
    expect(completed(skill('allowed-tools: Read Bash(pnpm ‸)'), 'pnpm run test *')).toContain(
      'Read Bash(pnpm run test *)\n',
    );
  });
});

describe('hover', () => {
  const hover = (files) => {
    const { file, offset } = withCursor(files);
    return ruleAssistant.hover(file, offset).markdown;
  };

  it('shows a call that matches and a near one that does not', () => {
    const text = hover(settings({ allow: ['Bash(npm run te‸st:*)'] }));
    expect(text).toContain('Matches `npm run test --help`');
    expect(text).toContain('Does not match `npm run test:other`');
  });

  it('resolves a path', () => {
    expect(hover(settings({ deny: ['Read(./.e‸nv)'] }))).toContain('`/work/project/**/.env`');
    expect(hover(settings({ deny: ['Read(~/.s‸sh/**)'] }))).toContain('`/home/user/.ssh/**`');
  });

  it("gives a tool's action and older name", () => {
    expect(hover(subagent('tools: Read, Ta‸sk'))).toMatch(/\*\*Agent\*\*.*dispatch a subagent\. Older name: `Task`/s);
  });
});

describe('parts of a rule', () => {
  const { file } = withCursor(
    settings({ deny: ['‸Bash(a* "b":*)', 'Read(~/*.pem)', 'Task(scout)', 'Skill(/ship)', 'mcp__db__query'] }),
  );
  const at = ({ range }) => file.text.slice(range.start, range.end);

  it('colours only the stars that are wildcards', () => {
    expect(
      ruleAssistant
        .tokens(file)
        .slice(0, 7)
        .map((token) => `${token.type} ${at(token)}`),
    ).toEqual([
      'function Bash',
      'string a* \\"b\\"',
      'operator :*',
      'function Read',
      'keyword ~/',
      'operator *',
      'string .pem',
    ]);
  });

  it('refers to subagents, skills and servers', () => {
    expect(ruleAssistant.references(file).map((each) => `${each.symbols[0]} ${at(each)}`)).toEqual([
      'subagent scout',
      'skill ship',
      'mcp-server db',
    ]);
  });

  it('offers Tidy only when there is something to tidy', () => {
    const ids = (each) => ruleAssistant.lenses(each).map(({ command }) => command.id);
    expect(ids(file)).toEqual(['agentwright.testToolCall', 'agentwright.showEffectivePermissions']);
    expect(ids(withCursor(settings({ allow: ['‸Read', 'Read'] })).file)).toContain('agentwright.tidyPermissions');
  });
});
