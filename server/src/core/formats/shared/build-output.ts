const BUILT_FOLDER = /(?:^|\/)(?:node_modules|\.?venv|vendor|dist|build|target|out)\//;

/** Whether a fresh checkout lacks the file until something is installed or built. The path starts below its root. */
export function isBuildOutput(path: string): boolean {
  return BUILT_FOLDER.test(path);
}
