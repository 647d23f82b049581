import { describe, expect, it } from 'vitest';
import { complete } from '../../../server/src/core/features/completion';
import { definitionsAt, namedAt } from '../../../server/src/core/features/navigation';
import { rename } from '../../../server/src/core/features/rename';
import { applied, check, withCursor } from '../../support/project';
import { edited, team } from './sample';

function labels(files) {
  const { project, path, offset } = withCursor(files);
  return complete(project, path, offset).map(({ label }) => label);
}

describe('completion', () => {
  it('offers the agents that are not members yet', () => {
    expect(labels(edited(team(), 'team.yaml', 'ref: agent:writer', 'ref: agent:‸'))).toEqual(['agent:writer']);
  });

  it('offers every agent as an author', () => {
    expect(labels(edited(team(), 'team.yaml', 'author: agent:editor', 'author: ‸'))).toEqual([
      'agent:editor',
      'agent:writer',
    ]);
  });

  it("offers the name of the package at an entry's path", () => {
    expect(labels(edited(team(), 'team.yaml', '- name: writer', '- name: ‸'))).toEqual(['writer']);
  });

  it('offers manifests, not Markdown, as a package', () => {
    expect(labels(edited(team(), 'team.yaml', 'writer/agent.yaml', 'writer/‸'))).toEqual([
      '.agents/',
      '.claude/',
      'agent.yaml',
    ]);
  });
});

it('goes from an entry to its own package, though another team has one of that name', () => {
  const { project, path, offset } = withCursor({
    ...team(undefined, 'b/'),
    ...edited(team(undefined, 'a/'), 'a/team.yaml', 'name: writer', 'name: wri‸ter'),
  });
  expect(definitionsAt(project, path, offset).map((each) => project.display(each.path))).toEqual([
    'a/agents/writer/agent.yaml',
  ]);
});

it.each([
  ['a/team.yaml', 'name: editor', 'name: edi‸tor'],
  ['a/team.yaml', 'author: agent:editor', 'author: agent:edi‸tor'],
  ['a/agents/editor/agent.yaml', 'name: editor', 'name: edi‸tor'],
])('renames an agent everywhere in its team, from %s at %j', (file, from, to) => {
  const other = team(undefined, 'b/');
  const files = { ...team(undefined, 'a/'), ...other };
  const { project, path, offset } = withCursor(edited(files, file, from, to));
  const after = applied(files, rename(project, namedAt(project, path, offset, true), 'chief').change);
  expect(after['a/team.yaml']).toBe(files['a/team.yaml'].replace(/(?<=name: |agent:|agents\/)editor/g, 'chief'));
  expect(after['a/agents/chief/agent.yaml']).toContain('name: chief\n');
  expect(after).toMatchObject(other);
  expect(check(after)).toEqual([]);
});
