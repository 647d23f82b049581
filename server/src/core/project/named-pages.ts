import type { Project } from './project';

const PAGE = /(?<![\p{L}\p{N}_./-])[\p{L}\p{N}_./-]{1,300}\.md\b/gu;

/** The names and paths of Markdown files in a file's text, as they are written. The model may be sent to any of them. */
export function pagesNamedIn(project: Project, path: string): string[] {
  return project.memo.get(`named-pages:${path}`, () => {
    const text = project.files.document(path)?.text ?? '';
    return project.detach(text.includes('.md') ? (text.match(PAGE) ?? []) : []);
  });
}
