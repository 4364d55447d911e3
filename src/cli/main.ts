#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { CannotCheck, LAB_IDS } from '../assignment';
import { FORMATS, withoutControls } from '../checker/render';
import { t, useBundle, type Bundle } from '../l10n';
import { check, type CheckArguments } from './check';
import { grade, type GradeArguments } from './grade';
import { COULD_NOT_RUN, PACKAGE } from './shared';
import { starter } from './starter';

const readJson = (path: string): unknown => JSON.parse(readFileSync(join(PACKAGE, path), 'utf8'));

if (/^zh(-Hans|-CN|-SG|$)/.test(Intl.DateTimeFormat().resolvedOptions().locale))
  useBundle(readJson('media/l10n/bundle.l10n.zh-cn.json') as Bundle);

const program = new Command('mastermind')
  .description(
    t(
      'Checks the Mastermind labs. A student’s code reaches only the files handed in with it. The checker enforces this, and not the operating system.',
    ),
  )
  .version((readJson('package.json') as { version: string }).version)
  .exitOverride();

const subcommand = (name: string, description: string, path: string): Command =>
  program
    .command(name)
    .description(description)
    .argument('<path>', path)
    .addOption(new Option('--part <part>', t('leave the other part out')).choices(['1', '2']))
    .option('--assignment <file>', t('the mastermind.json of your own edition'))
    .option('--points <file>', t('a CSV file of Class.method,points'))
    .option('--jdk <dir>', t('the JDK to use'));

subcommand('check', t('check one project; exits 0 if all required methods pass, and 1 if not'), t('its folder or zip'))
  .addOption(new Option('--format <format>', t('what to print')).choices(Object.keys(FORMATS)).default('text'))
  .action(async (path: string, options: CheckArguments) => {
    process.exitCode = await check(path, options);
  });

function jobCount(text: string): number {
  if (!/^[1-9]\d?$/.test(text)) throw new InvalidArgumentError(t('Use a whole number from 1 to 99.'));
  return Number(text);
}

subcommand('grade', t('mark a class, and write its sheets, report and feedback'), t('a folder or a zip of submissions'))
  .requiredOption('--out <dir>', t('the class’s own folder'))
  .option('--update', t('bring the class in that folder up to date, and run only what has changed'))
  .option('--gradebook <file>', t('an export from Canvas or Moodle to fill in'))
  .option('--column <title>', t('which column of the gradebook'))
  .addOption(
    new Option('--column-part <part>', t('which part goes in that column, if both were marked')).choices([
      '1',
      '2',
      'both',
    ]),
  )
  .option('--on-time', t('confirm that the work was on time, where nothing says that it was late'))
  .option('--jobs <n>', t('how many to check at once'), jobCount)
  .action(async (path: string, options: GradeArguments) => {
    process.exitCode = await grade(path, options);
  });

program
  .command('starter')
  .description(t('write a lab’s starter and task sheet'))
  .argument('<dir>', t('an empty or new folder'))
  .addOption(new Option('--lab <lab>', t('which standard lab')).choices(LAB_IDS))
  .option('--assignment <file>', t('the mastermind.json of an edition'))
  .option('--jdk <dir>', t('the JDK to use'))
  .action(starter);

// A reader such as `head` may close the pipe early, and a terminal may be closed.
process.stdout.on('error', () => undefined);
process.stderr.on('error', () => undefined);
program.parseAsync().catch((error: unknown) => {
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
  if (error instanceof CannotCheck) console.error(withoutControls(error.message));
  else if (!(error instanceof CommanderError)) console.error(error);
});
