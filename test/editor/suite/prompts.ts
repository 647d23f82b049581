// Answers the editor's real pick lists and input boxes. Its API cannot type, so an answer goes in as the initial value.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { run } from './support';

const { showInputBox, showQuickPick } = vscode.window;

async function accept(shown, stepsDown = 0) {
  let isOpen = true;
  const answer = shown.then((value) => {
    isOpen = false;
    return value;
  });
  await sleep(1500);
  for (let step = 0; step < stepsDown; step++) await run('workbench.action.quickOpenSelectNext');
  while (isOpen) {
    await run('workbench.action.acceptSelectedQuickOpenItem');
    await Promise.race([answer, sleep(2000)]);
  }
  return answer;
}

/** Runs a command with one answer for each prompt: a label to choose, or a text. Returns the prompts. */
export async function runAnswering(answers, ...command) {
  const prompts = [];
  vscode.window.showInputBox = (options) =>
    accept(showInputBox({ ...options, value: answers[prompts.push(options) - 1] }));
  vscode.window.showQuickPick = (items, options) => {
    const wanted = answers[prompts.push({ ...options, items }) - 1];
    return accept(
      showQuickPick(items, options),
      items.findIndex(({ label }) => label === wanted),
    );
  };
  try {
    await run(...command);
  } finally {
    Object.assign(vscode.window, { showInputBox, showQuickPick });
  }
  assert.equal(prompts.length, answers.length);
  return prompts;
}
