import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { COMMAND_IDS, fullId } from '../../src/commandIds';
import { detailsPage } from '../tools/detailsPage.mjs';
import { sourceMessages } from '../tools/messages.mjs';

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));
const manifest = json('package.json');

/** What a translation has to carry over: placeholders, command links and references to settings. */
const fixedParts = (text) => [...new Set(text.match(/\{\d+\}|command:[\w.:]+|#[\w.]+#/g))].sort();

function expectTranslated(english, chinese) {
  expect(Object.keys(chinese).sort()).toEqual(Object.keys(english).sort());
  for (const [key, text] of Object.entries(english)) {
    expect(fixedParts(chinese[key]), key).toEqual(fixedParts(text));
    if (text !== 'Mastermind' && !text.startsWith('./dist/')) expect(chinese[key], key).toMatch(/[^ -~]/);
  }
}

describe('Simplified Chinese', () => {
  it('has every message of the source, and no other', () => {
    const messages = sourceMessages();
    expect(messages).not.toContain(null);
    expectTranslated(
      Object.fromEntries(messages.map((text) => [text, text])),
      json('media/l10n/bundle.l10n.zh-cn.json'),
    );
  });

  it('has every string of the manifest', () => {
    const english = json('package.nls.json');
    const used = Array.from(JSON.stringify(manifest).matchAll(/"%([\w.]+)%"/g), ([, key]) => key);
    expect(new Set(used)).toEqual(new Set(Object.keys(english)));
    expectTranslated(english, json('package.nls.zh-cn.json'));
  });
});

describe('the manifest', () => {
  it('has the commands that the source knows', () => {
    expect(manifest.contributes.commands.map(({ command }) => command).sort()).toEqual(COMMAND_IDS.map(fullId).sort());
  });

  it('has a version that the changelog describes, and that the manual does not repeat', () => {
    const notesFor = (tag) => spawnSync(process.execPath, ['test/tools/releaseNotes.mjs', tag], { encoding: 'utf8' });
    expect(notesFor(`v${manifest.version}`)).toMatchObject({ status: 0, stdout: expect.stringMatching(/\w/) });
    expect(notesFor('v1.0.0')).toMatchObject({ status: 1, stderr: expect.stringContaining('The tag is v1.0.0') });
    const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((path) =>
      path.endsWith('.md'),
    );
    expect(pages.filter((page) => /mastermind-\d/.test(readFileSync(page, 'utf8')))).toEqual([]);
    // The extension's page can open no file of the repository.
    expect(readFileSync('CHANGELOG.md', 'utf8')).not.toContain('](');
  });

  it('has no activation event that searches the workspace', () => {
    expect(manifest.activationEvents.filter((event) => /[*?{]/.test(event))).toEqual([]);
  });
});

describe('the palette', () => {
  const EIGHT = ['newGame', 'judgeRow', 'niceJudge', 'friendJudge', 'cheat', 'save', 'load', 'showScore'].map(fullId);
  /** Of 12, VS Code takes one for our view, and the latest commands come first. */
  const LINES_ON_A_SMALL_SCREEN = 9;
  const conditions = new Map(manifest.contributes.menus.commandPalette.map(({ command, when }) => [command, when]));

  it.each([
    ['en', 'package.nls.json'],
    ['zh-CN', 'package.nls.zh-cn.json'],
  ])('has the eight main commands in sight whatever else it lists, in %s', (language, file) => {
    const titles = json(file);
    const lineOf = ({ category, title }) => [category, title].map((key) => titles[key.slice(1, -1)]).join(': ');
    const sorted = manifest.contributes.commands.toSorted((a, b) => lineOf(a).localeCompare(lineOf(b), language));
    const inSight = sorted.slice(0, LINES_ON_A_SMALL_SCREEN).map(({ command }) => command);
    expect(EIGHT.filter((id) => !inSight.includes(id) || conditions.has(id))).toEqual([]);
    expect(sorted.map(lineOf).filter((line) => !line.includes('Mastermind'))).toEqual([]);
  });

  it('hides a command before the extension has woken only if it needs a certain file, folder or test', () => {
    const hidden = [...conditions].filter(([, when]) => !when.startsWith('!mastermind.')).map(([id]) => id);
    // A person's Give Up is askToGiveUp.
    expect(hidden).toEqual(['giveUp', 'chooseFolder', 'loadFile', 'openPreview', 'showOnBoard'].map(fullId));
  });
});

describe('the installed extension’s page', () => {
  it('holds the manual, and nothing that needs a clone', () => {
    const page = detailsPage();
    expect(page.match(/^# .*/gm)).toEqual([
      '# Mastermind for VS Code',
      "# Player's guide",
      "# Student's guide",
      '# Rules and keys',
    ]);
    expect(page).not.toMatch(/npm |## Manual|\]\((?!#(players-guide|students-guide|rules-and-keys)\))/);
  });
});
