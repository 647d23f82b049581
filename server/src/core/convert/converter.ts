import type { Setup } from './model';
import type { Output } from './output';
import type { Source } from './source';

/**
 * One runtime's way into and out of the neutral model (`model.ts`). `formats/agent-skills/convert.ts` is a short one.
 * It is a plain object of functions whose modules do no work when they load, so it costs nothing at start-up.
 *
 * Neither side has to remember what it leaves out. A file, key, item or field that nobody takes is reported, and an
 * item that would lose a limit is withheld until the user accepts that.
 *
 * | Job | Reading | Writing |
 * |---|---|---|
 * | Files and keys | `source.files`, `source.keys`, `source.add` | `out.each`, `out.take`, `out.file`, `out.leftInPlace` |
 * | Configs | `Keys.map`, `Keys.maps`, `Keys.named` | `out.set`, `out.add`, `out.existing` |
 * | Text (`text.ts`) | `bodyOf`, `tokenise`, `source.import` | `render` |
 * | Instructions (`instructions.ts`) | | `writeInstructions`, `writeKnowledge` |
 * | Skills (`skills.ts`) | `readSkill` | `writeSkill`, `nameFor`, `descriptionFor` |
 * | Tools (`tools.ts`) | `toolsNamed` | `toolList`, `grantOnly`, `spellTools` |
 * | Permissions (`permissions.ts`) | | `writePermissions` |
 * | Variables (`templates.ts`) | `templateOf` | `spellTemplate`, `spellTemplates` |
 * | Anything else | `source.lose` | `out.lose`, `out.widen`, `out.note` |
 */
export interface Converter {
  /** Adds what the runtime would load from `source.files` to the model. */
  read?(source: Source): void;
  /** Whether `read` takes the runtime's plugins. Without it, their files are no part of a conversion. */
  readsPlugins?: boolean;
  /** Whether `read` would take an instruction file that another runtime's writer creates at this path. */
  wouldRead?(path: string, source: Source): boolean;
  /** Files whose very names say that a conversion wrote them. One that `write` no longer writes is out of date. */
  reservedFiles?: readonly string[];
  /** The id of a format that is the default source for this target wherever it has files. */
  preferredSource?: string;
  /** The shell command that runs one prompt, given after it, with permission checks on. With it, jobs become a crontab. */
  promptCommand?: string;
  /** Passes each list of items that the runtime has a place for to `out.each`. */
  write?(setup: Setup, out: Output): void;
}
