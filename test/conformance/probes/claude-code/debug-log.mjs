export const debugLog = (box) => `${box.base}/debug.log`;

const FAULT = /\[(?:ERROR|WARN)\] (.*(?:\.claude\/|frontmatter|permission rule).*)/gi;

/** What the last run logged about the project's files. */
export const loggedFaults = (box) => [...box.read(debugLog(box)).matchAll(FAULT)].map((match) => match[1]);
