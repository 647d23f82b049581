// Links, definitions, references, rename and moves.
import { SymbolKind } from 'vscode-languageserver';
import { Refusal } from '../../core/errors';
import { repairsForMoves } from '../../core/features/move';
import {
  definitionsAt,
  links,
  locationOf,
  namedAt,
  referencesAt,
  searchDefinitions,
} from '../../core/features/navigation';
import { rename } from '../../core/features/rename';
import type { Session } from '../session';
import { toLocation, toPath, toRange, toUri } from '../translate';
import { toWorkspaceEdit } from '../workspace-edit';

/** Editors ask again as the query grows, and each position means reading a file. */
const MAX_SYMBOLS = 256;

function answerRename(session: Session): void {
  const { connection, service } = session;

  connection.onPrepareRename(({ textDocument, position }, token) =>
    session.whenIndexed(token, () => {
      const target = session.target(textDocument);
      if (!target) return null;
      const offset = target.document.lines.offsetAt(position);
      // On the first line, the file's own name is meant: a command or skill need not spell it anywhere.
      const named = namedAt(target.project, target.path, offset, position.line === 0);
      return named ? { range: toRange(target.document, named.range), placeholder: named.name } : null;
    }),
  );

  connection.onRenameRequest(({ textDocument, position, newName }, token) =>
    session.whenIndexed(token, () => {
      const target = session.target(textDocument);
      if (!target) return null;
      const named = namedAt(target.project, target.path, target.document.lines.offsetAt(position), position.line === 0);
      if (!named) throw new Refusal('There is no name here that can be renamed.');
      const { change, mentions } = rename(target.project, named, newName);
      const canConfirm = session.capabilities.textDocument?.rename?.honorsChangeAnnotations;
      session.noteRepairedMoves(change);
      return toWorkspaceEdit(target.project, change, canConfirm ? mentions : []);
    }),
  );

  connection.workspace.onWillRenameFiles(({ files }, token) =>
    session.whenIndexed(token, () => {
      const moves = session.takeUnrepaired(
        files.map(({ oldUri, newUri }) => ({ from: toPath(oldUri), to: toPath(newUri) })),
      );
      const project = moves[0] && service.projectFor(moves[0].from);
      const change = project && repairsForMoves(project, moves);
      return project && change?.edits.length ? toWorkspaceEdit(project, change) : null;
    }),
  );
}

export function answerNavigation(session: Session): void {
  const { connection, service } = session;
  answerRename(session);

  connection.onDocumentLinks(({ textDocument }) => {
    const target = session.target(textDocument);
    if (!target) return [];
    return links(target.project, target.path).map((link) => ({
      range: toRange(target.document, link.range),
      target: toUri(link.target),
    }));
  });

  connection.onDefinition(({ textDocument, position }, token) =>
    session.whenIndexed(token, () => {
      const target = session.target(textDocument);
      if (!target) return [];
      const { project, path, document } = target;
      return definitionsAt(project, path, document.lines.offsetAt(position)).map((each) => toLocation(project, each));
    }),
  );

  connection.onReferences(({ textDocument, position, context }, token) =>
    session.whenIndexed(token, () => {
      const target = session.target(textDocument);
      if (!target) return [];
      const { project, path, document } = target;
      return referencesAt(project, path, document.lines.offsetAt(position), context.includeDeclaration).map((each) =>
        toLocation(project, each),
      );
    }),
  );

  connection.onWorkspaceSymbol(({ query }, token) =>
    session.whenIndexed(token, () =>
      service.projects.flatMap((project) =>
        searchDefinitions(project, query)
          .filter(({ path }) => service.projectFor(path) === project)
          .sort((a, b) => a.name.length - b.name.length)
          .slice(0, MAX_SYMBOLS)
          .map((definition) => ({
            name: definition.name,
            kind:
              definition.symbol === 'skill' || definition.symbol === 'command' ? SymbolKind.Function : SymbolKind.Class,
            containerName: definition.symbol.replace('-', ' '),
            location: toLocation(project, locationOf(definition)),
          })),
      ),
    ),
  );
}
