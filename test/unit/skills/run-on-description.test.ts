import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { quickFixed, rulesOf } from '../../support/project';

const PATH = '.claude/agents/reviewer.md';
const example = (request) =>
  `<example>\nContext: A change is ready.\nuser: "${request}"\nassistant: "I will review it."\n</example>`;

it.each([
  ['directly', `Reviews code.\n\n${example('Check this')}\n\n${example('And this')}`],
  ['under a label', `Reviews code.\n\nExamples:\n\n${example('Check this')}`],
])('keeps examples that follow a description %s in that description', (_, description) => {
  const text = `---\nname: reviewer\ndescription: ${description}\ntools: Read\n---\n\nReview.\n`;
  const files = quickFixed({ [PATH]: text }, 'frontmatter-dropped');
  expect(parse(files[PATH].split('---')[1])).toEqual({
    name: 'reviewer',
    description: `${description}\n`,
    tools: 'Read',
  });
  expect(rulesOf(files)).toEqual([]);
});
