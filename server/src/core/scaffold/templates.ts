// Texts that suit every runtime.
import { child } from '../paths';
import { writeFrontmatterDocument } from '../syntax/frontmatter';
import { projectCommands } from './project-commands';
import { type Scaffold, type ScaffoldFile, type ScaffoldRequest, WRITE_HERE } from './scaffold';

export function skillBody({ title }: ScaffoldRequest): string {
  return `\n# ${title}\n\n${WRITE_HERE} Write the steps to follow.\n`;
}

export function subagentBody(): string {
  return `\n${WRITE_HERE} Say what this agent does, and what it reports back.\n`;
}

export function ruleBody({ title }: ScaffoldRequest): string {
  return `\n# ${title}\n\n${WRITE_HERE} Write the conventions that hold for these files.\n`;
}

/** A first scope for a rule: the project's source folder, if it has a usual one. */
export function sourceGlob({ project, root }: ScaffoldRequest): string[] {
  const folder = ['src', 'lib', 'app', 'packages'].find((name) => project.files.isFolder(child(root, name)));
  return [folder ? `${folder}/**` : '**/*.*'];
}

/** With the commands that the project's manifest files define. */
function instructionsText({ project, root, title }: ScaffoldRequest): string {
  const commands = projectCommands(project, root).map(({ command, purpose }) => `- \`${command}\`: ${purpose}\n`);
  const section = commands.length > 0 ? `## Commands\n\n${commands.join('')}\n` : '';
  return `# ${title}\n\n${section}## Conventions\n\n${WRITE_HERE} Write what an agent cannot learn from the code.\n`;
}

/** An instruction file of this name at the root. */
export function instructionsScaffold(path: string): Scaffold {
  return {
    kind: 'instructions',
    isNameless: true,
    files: (request) => [{ path, content: instructionsText(request) }],
  };
}

/** A skill with the standard's two required keys, in a folder of skills. */
export function skillScaffold(parent: string): Scaffold {
  return {
    kind: 'skill',
    files: (request) => {
      const { name, description } = request;
      return [
        {
          path: `${parent}/${name}/SKILL.md`,
          content: writeFrontmatterDocument({ name, description }, skillBody(request)),
        },
      ];
    },
  };
}

function hookScript({ description }: ScaffoldRequest): string {
  return `#!/bin/sh
# ${description.replace(/\s+/g, ' ')}
# The call arrives as JSON on standard input. Exit 2 blocks it and shows standard error to the agent.
call=$(cat)

# ${WRITE_HERE} Put the text that marks a call to block in place of BLOCKED_TEXT.
case $call in
  *BLOCKED_TEXT*)
    echo "This project does not allow that command." >&2
    exit 2
    ;;
esac
`;
}

/** A guard in `folder`, for any runtime that blocks a call on exit code 2. `register` gives the entry that runs it. */
export function hookScaffold(folder: string, register: (script: string, name: string) => ScaffoldFile): Scaffold {
  return {
    kind: 'hook',
    files(request) {
      const path = `${folder}/${request.name}.sh`;
      return [{ path, content: hookScript(request), mode: 0o755 }, register(path, request.name)];
    },
  };
}
