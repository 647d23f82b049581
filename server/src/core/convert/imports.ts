// Runtimes differ in what they take for an import, so a file that stays as it is may load less in the target.
import type { Project } from '../project/project';
import { quote } from '../words';
import type { Text, Token } from './model';
import type { Output } from './output';

/** The files that a runtime loads for the imports in a file. */
export type ImportsOf = (project: Project, path: string) => string[];

export type Import = Extract<Token, { type: 'import' }>;

/** The imports, at any depth, that the target does not follow when it reads the file at `path`, whose text is `body`. */
export function unfollowedImports(out: Output, path: string, body: Text, importsOf: ImportsOf): Import[] {
  const { files } = out.project;
  const loaded = new Set([files.realPath(path)]);
  const missed: Import[] = [];
  const visit = (holder: string, text: Text): void => {
    const imports = text.filter((part): part is Import => typeof part !== 'string' && part.type === 'import');
    if (imports.length === 0) return;
    const followed = new Set(importsOf(out.project, holder).map((each) => files.realPath(each)));
    for (const each of imports) {
      const real = files.realPath(each.path);
      if (!each.body || loaded.has(real)) continue;
      if (followed.has(real)) {
        loaded.add(real);
        visit(each.path, each.body);
      } else missed.push(each);
    }
  };
  if (!out.isSameRuntime) visit(path, body);
  return missed.filter((each) => !loaded.has(files.realPath(each.path)));
}

export function reportUnfollowed(out: Output, imports: readonly Import[]): void {
  for (const { origin, written, path } of imports) {
    const message = `${out.target.name} does not follow ${quote(written)} as it stands here, so it does not load ${out.project.display(path)}.`;
    out.lose('dropped', origin, message);
  }
}
