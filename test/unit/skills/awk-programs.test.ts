// Which awk programs keep their fields, as observed on Claude Code.
import { expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { markdown } from '../convert/support';

const replaced = (line) =>
  severities(
    { '.claude/skills/sum/SKILL.md': markdown('description: Sums.', `Read $ARGUMENTS.\n\n\`\`\`sh\n${line}\n\`\`\``) },
    'accidental-placeholder',
  );

it.each([
  "awk '{print $2}'",
  "gawk '{ print $1, $2 }'",
  "awk '{print$1$2}'",
  "awk -F, '{print $2}'",
  "awk -F : '{print $2}'",
  "awk -F'\"' '{print $2}'",
  'awk -F "," \'{print $2}\'',
  "x=$(/usr/bin/awk -F '[ ]+' '{print $2}')",
  "awk -F'|' '{print $2}' | awk -F':' '{print $1}'",
])('spares %s', (line) => {
  expect(replaced(line)).toEqual([]);
});

it.each([
  "awk '{sum += $1} END {print sum}'",
  "awk 'NR==1 {print $2}'",
  "awk '$2 > 1'",
  "awk '{print $NF, $1}'",
  "awk '{print $2;}'",
  "awk '{print $1 + $2}'",
  'awk \'{print "a" $2}\'',
  "awk -v OFS=, '{print $2}'",
  "awk -F'$' '{print $2}'",
  "awk '{print $1}' | sed 's/a/$2/'",
])('replaces a field of %s', (line) => {
  expect(replaced(line)).toEqual(['warning']);
});
