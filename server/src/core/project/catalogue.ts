import type { FileKind, Format } from '../formats/format';
import { addTo } from '../groups';
import { extension } from '../paths';

export interface KindOfFormat {
  format: Format;
  kind: FileKind;
}

/** The formats' file kinds, by id and by the paths that they might claim. */
export class Catalogue {
  private readonly byId = new Map<string, KindOfFormat>();
  private readonly byExtension = new Map<string, KindOfFormat[]>();
  /** Finds the folder and file names that occur in any kind's landmarks. */
  private readonly landmarkNames: RegExp;
  /** By extension and the landmarks' names in the path, which many files share. */
  private readonly byShape = new Map<string, KindOfFormat[]>();

  /** The first format is the default runtime. */
  constructor(readonly formats: readonly Format[]) {
    const names = new Set<string>();
    for (const format of formats) {
      for (const kind of format.kinds) {
        this.byId.set(kind.id, { format, kind });
        for (const ending of kind.extensions) addTo(this.byExtension, ending, { format, kind });
        for (const landmark of kind.locate.landmarks ?? []) for (const name of landmark.split('/')) names.add(name);
      }
    }
    this.landmarkNames = new RegExp(`/(?:${[...names].join('|').replace(/[^\w|-]/g, '\\$&')})(?=/|$)`, 'gi');
  }

  kind(id: string): KindOfFormat | undefined {
    return this.byId.get(id);
  }

  candidatesFor(path: string): readonly KindOfFormat[] {
    const ending = extension(path).toLowerCase();
    const kinds = this.byExtension.get(ending);
    if (!kinds) return [];
    const shape = `${path.match(this.landmarkNames)?.join('') ?? ''}/`.toLowerCase();
    let candidates = this.byShape.get(ending + shape);
    if (!candidates) {
      const isInShape = (landmark: string): boolean => shape.includes(`/${landmark.toLowerCase()}/`);
      candidates = kinds.filter(({ kind }) => kind.locate.landmarks?.some(isInShape) ?? true);
      this.byShape.set(ending + shape, candidates);
    }
    return candidates;
  }

  /** A quicker test than `candidatesFor`, for the walk. */
  knowsExtensionOf(path: string): boolean {
    return this.byExtension.has(extension(path).toLowerCase());
  }
}
