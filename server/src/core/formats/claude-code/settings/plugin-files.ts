import { isInside, resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { stringsOf } from '../../../syntax/tree';
import type { Adoption } from '../../format';

const KINDS = { hooks: 'claude-code/plugin-hooks', mcpServers: 'claude-code/plugin-mcp' };

/** The hook and MCP files that a plugin's manifest names. */
export function listedConfigFiles(manifest: AgentFile): Adoption[] {
  const { place } = manifest;
  return Object.entries(KINDS).flatMap(([key, kind]) =>
    stringsOf(manifest.node(key))
      .map(({ value }) => resolve(place.root, value))
      .filter((path) => path.endsWith('.json') && isInside(place.root, path))
      .map((path) => ({ path, kind, place })),
  );
}
