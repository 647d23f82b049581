import { describe, expect, it } from 'vitest';
import { convert, markdown } from './support';

describe("a skill's $1", () => {
  const SAMPLE = '```bash\nwarn() { echo "$1" >&2; }\n```\n\nA runner costs $2 per hour.';
  const converted = (keys, body) =>
    convert({ '.claude/skills/shell/SKILL.md': markdown(`description: Shell habits.${keys}`, body) }, 'codex').files[
      '.agents/skills/shell/SKILL.md'
    ];

  it('stays in a code sample or a price', () => {
    expect(converted('', SAMPLE)).toContain(SAMPLE);
  });

  it.each(["awk -F'|' '{print $2}'", "awk 'NR > 1 {sum += $2} END {print sum}'"])('stays a field in %s', (line) => {
    expect(converted('\nargument-hint: "[file]"', `Read $0 with \`${line}\`.`)).toContain(line);
  });

  it('is an argument where the skill takes some', () => {
    expect(converted('\nargument-hint: "[level] [text]"', SAMPLE)).toContain('echo "<argument 2>"');
    expect(converted('', `Report $1.\n\n${SAMPLE}`)).toContain('Report <argument 2>.');
  });
});
