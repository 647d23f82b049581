import { check } from './project';

/** The findings of one rule in a project. */
export const findings = (files, id) => check(files).filter(({ rule }) => rule === id);

/** The severities that one rule gives in a project. */
export const severities = (files, id) => findings(files, id).map(({ severity }) => severity);

/** Each finding as its severity, rule and file. */
export const found = (files) => check(files).map(({ severity, rule, file }) => `${severity} ${rule} ${file}`);
