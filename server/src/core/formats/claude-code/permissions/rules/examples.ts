import type { ExampleFiles } from '../../../../rules/rule';

export function settingsWith(permissions: Record<string, string[]>): ExampleFiles {
  const lists = Object.entries(permissions).map(([key, rules]) => `    "${key}": ["${rules.join('", "')}"]`);
  return { '.claude/settings.json': `{\n  "permissions": {\n${lists.join(',\n')}\n  }\n}\n` };
}

export function subagentWith(line: string): ExampleFiles {
  return { '.claude/agents/scout.md': `---\nname: scout\ndescription: Finds files.\n${line}\n---\n\nSearch.\n` };
}
