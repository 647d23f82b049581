import type { ExampleFiles } from '../../../rules/rule';

export function settingsFile(settings: object): ExampleFiles {
  return { '.gemini/settings.json': `${JSON.stringify(settings, undefined, 2)}\n` };
}

export function hookFile(matcher: string, handler: object = {}): ExampleFiles {
  return settingsFile({
    hooks: { BeforeTool: [{ matcher, hooks: [{ type: 'command', command: 'make guard', ...handler }] }] },
  });
}

export function agentFile(keys: string, body = 'Search.'): ExampleFiles {
  return { '.gemini/agents/scout.md': `---\nname: scout\ndescription: Finds files.\n${keys}---\n\n${body}\n` };
}

export function shellRule(condition: string, decision = 'deny', priority = 900): string {
  return `[[rule]]\ntoolName = "run_shell_command"\n${condition}\ndecision = "${decision}"\npriority = ${priority}\n`;
}

export function policyFile(...rules: string[]): ExampleFiles {
  return {
    ...settingsFile({ policyPaths: ['.gemini/policies', '~/.gemini/policies'] }),
    '.gemini/policies/team.toml': rules.join('\n'),
  };
}
