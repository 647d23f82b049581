// The content hashes under which agora stores what it registers.
import { nodeCrypto } from '../../libraries';

function digest(...parts: (string | Uint8Array)[]): string {
  const hash = nodeCrypto().createHash('sha256');
  for (const part of parts) hash.update(part);
  return `sha256:${hash.digest('hex')}`;
}

export type Bundle = ReadonlyMap<string, Uint8Array>;

export function sortedFiles(files: Bundle): [path: string, bytes: Uint8Array][] {
  return [...files].sort(([a], [b]) => (a < b ? -1 : 1));
}

export function capabilityHash(name: string, files: Bundle): string {
  const sorted = sortedFiles(files);
  const entries = sorted.map(([path, bytes]) => ({ path, size: bytes.length }));
  return digest(`${JSON.stringify({ name, entries })}\n`, ...sorted.map(([, bytes]) => bytes));
}

export function subagentHash(
  name: string,
  systemPrompt: string,
  model: string | undefined,
  capabilities: readonly string[],
): string {
  // The keys are in sorted order, which the hash depends on.
  return digest(
    JSON.stringify({
      capabilities: [...capabilities].sort(),
      model: model ?? null,
      name,
      promptTemplate: null,
      systemPrompt,
    }),
  );
}
