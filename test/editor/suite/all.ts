import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { WORKSPACE } from '../workspace.mjs';
import { eventually, reset } from './support';
import './language';
import './changes';
import './views';

// Nothing is open yet, so only the workspace's files can start it.
before(() => eventually(() => assert.ok(vscode.extensions.getExtension('agentwright.agentwright').isActive)));
afterEach(() => reset(WORKSPACE));
