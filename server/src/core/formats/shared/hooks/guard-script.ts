import { type ScaffoldFile, WRITE_HERE } from '../../../scaffold/scaffold';

/** The start of a hook for runtimes in which exit code 2 blocks the call. */
export function guardScript(path: string): ScaffoldFile {
  const content = `#!/bin/sh
# The call arrives as JSON on standard input. Exit 2 blocks it, and standard error tells the model why.
call=$(cat)

# ${WRITE_HERE} Match the calls to block.
case $call in
*'git push --force'*)
  echo 'A forced push is not allowed here.' >&2
  exit 2
  ;;
esac
`;
  return { path, content, mode: 0o755 };
}
