import { expect, it } from 'vitest';
import { check } from '../../support/project';
import { markdown } from '../convert/support';

it.each(['Readme.md', '_agent.template.md'])('finds no error in .claude/agents/%s', (name) => {
  const files = {
    [`.claude/agents/${name}`]: name === 'Readme.md' ? '# Agents\n' : markdown('name: [name]\ndescription: [job]'),
  };
  expect(check(files).filter(({ severity }) => severity !== 'info')).toEqual([]);
});
