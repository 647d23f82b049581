import { check } from './project';

/** The severities that one rule gives in a project. */
export const severities = (files, id) => check(files).flatMap(({ rule, severity }) => (rule === id ? severity : []));
