import type { Scaffold, ScaffoldFile } from '../../scaffold/scaffold';
import { subagentBody } from '../../scaffold/templates';
import { INSTRUCTIONS } from './manifest';
import {
  EMPTY_ROOT_MARKER,
  generalChannel,
  type Metadata,
  packageFolder,
  packageFrame,
  teamManifest,
} from './package-files';

const LEAD: Metadata = { name: 'lead', displayName: 'Lead', description: "Plans the team's work and reports on it." };

function newPackage(folder: string, metadata: Metadata): ScaffoldFile[] {
  return [
    { path: `${folder}/${INSTRUCTIONS}`, content: `# ${metadata.displayName}\n${subagentBody()}` },
    { path: `${folder}/${EMPTY_ROOT_MARKER}`, content: '' },
    ...packageFrame(folder, metadata),
  ];
}

export const scaffolds: readonly Scaffold[] = [
  {
    kind: 'agent',
    files: ({ name, title, description }) => newPackage(packageFolder(name), { name, displayName: title, description }),
  },
  {
    kind: 'team',
    files: ({ name, title, description }) => [
      ...newPackage(`${name}/${packageFolder(LEAD.name)}`, LEAD),
      {
        path: `${name}/team.yaml`,
        content: teamManifest({ name, displayName: title, description }, [LEAD], [generalChannel([LEAD])]),
      },
    ],
  },
];
