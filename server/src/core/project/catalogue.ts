import type { FileKind, Format } from '../formats/format';
import { extension } from '../paths';

export interface KindOfFormat {
  format: Format;
  kind: FileKind;
}

/** The formats' file kinds, by id and by extension. */
export class Catalogue {
  private readonly byId = new Map<string, KindOfFormat>();
  private readonly byExtension = new Map<string, KindOfFormat[]>();

  /** The first format is the default runtime. */
  constructor(readonly formats: readonly Format[]) {
    for (const format of formats) {
      for (const kind of format.kinds) {
        this.byId.set(kind.id, { format, kind });
        for (const ending of kind.extensions) {
          this.byExtension.set(ending, [...(this.byExtension.get(ending) ?? []), { format, kind }]);
        }
      }
    }
  }

  kind(id: string): KindOfFormat | undefined {
    return this.byId.get(id);
  }

  candidatesFor(path: string): readonly KindOfFormat[] {
    return this.byExtension.get(extension(path).toLowerCase()) ?? [];
  }
}
