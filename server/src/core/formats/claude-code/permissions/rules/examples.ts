import type { ExampleFiles } from '../../../../rules/rule';

export function settingsWith(permissions: Record<string, string[]>): ExampleFiles {
  const lists = Object.entries(permissions).map(([key, rules]) => `    "${key}": ["${rules.join('", "')}"]`);
  return { '.claude/settings.json': `{\n  "permissions": {\n${lists.join(',\n')}\n  }\n}\n` };
}
