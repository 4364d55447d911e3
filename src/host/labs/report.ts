import { t } from '../../l10n';
import type { CompileError } from '../../labs/compileErrors';
import type { MethodResult } from '../../labs/grade';
import { fullName, type Failure, type Lab, type LabMethod } from '../../labs/lab';
import type { Project } from '../../labs/project';

export interface Report {
  readonly compileErrors: readonly CompileError[];
  readonly results: readonly MethodResult[];
}

export interface CheckOptions {
  readonly signal: AbortSignal;
  readonly onProgress?: (done: number) => void;
}

/** Checks one project after another. It holds a process and a folder until it is closed. */
export interface Checker {
  /** Rejects with the signal's reason if it aborts. */
  check(project: Project, options: CheckOptions): Promise<Report>;
  close(): Promise<void>;
}

/** Takes the jdkPath setting, and refuses if there is no JDK. */
export type OpenChecker = (jdkPath: string) => Promise<Checker>;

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
