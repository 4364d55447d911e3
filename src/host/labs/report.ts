import { t } from '../../l10n';
import type { CompileError } from '../../labs/compileErrors';
import type { MethodResult } from '../../labs/grade';
import { fullName, type Failure, type Lab, type LabMethod } from '../../labs/lab';
import type { Project } from '../../labs/project';
import { Refusal } from '../refusal';

export interface Report {
  readonly compileErrors: readonly CompileError[];
  readonly results: readonly MethodResult[];
}

export interface RunOptions {
  /** The setting. */
  readonly jdkPath: string;
  readonly signal: AbortSignal;
  readonly onProgress?: (done: number) => void;
}

export class NoJdk extends Refusal {}

/** Rejects with NoJdk if there is none, and with the signal's reason if it aborts. */
export type RunJava = (project: Project, options: RunOptions) => Promise<Report>;

export const failureText = ({ message, likelyCause }: Failure): string =>
  likelyCause ? `${message}\n${t('Likely cause: {0}', likelyCause)}` : message;

export const labTitle = ({ id }: Lab): string => (id === 'greenfoot' ? t('Greenfoot lab') : t('Console lab'));

export const partTitle = (part: LabMethod['part']): string => (part === 'bonus' ? t('Bonus') : t('Part {0}', part));

/** The `results` of the command. */
export const publicResults = ({
  results,
}: Report): { name: string; passed: boolean; message: string; bonus: boolean }[] =>
  results.map(({ method, failure }) => ({
    name: fullName(method),
    passed: failure === null,
    message: failure ? failureText(failure) : '',
    bonus: method.part === 'bonus',
  }));
