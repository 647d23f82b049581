import { parseDocument } from 'yaml';

export const frontmatterOf = (text) => parseDocument(/^---\r?\n(.*?\n)---/s.exec(text)?.[1] ?? '');
