import { Mocha } from 'mocha';
import * as vscode from 'vscode';

/** The runner picks these lines out of the editor's own chatter. */
const log = (text) => console.log('suite:', text);

function Reporter(runner) {
  runner.on('pass', (test) => log(`ok ${test.fullTitle()}`));
  runner.on('fail', (test, error) => log(`FAILED ${test.fullTitle()}\n${error.stack}`));
}

export async function run() {
  const mocha = new Mocha({ timeout: 90_000, grep: GREP, reporter: Reporter });
  mocha.suite.emit('pre-require', globalThis, '', mocha);
  require('./all');
  log(`VS Code ${vscode.version}${vscode.workspace.isTrusted ? '' : ', Restricted Mode'}`);
  const { passes, failures } = await new Promise((resolve) => {
    const runner = mocha.run(() => resolve(runner.stats));
  });
  log(`${passes} passed, ${failures} failed`);
  if (failures > 0 || passes === 0) throw new Error('The editor suite failed.');
}
