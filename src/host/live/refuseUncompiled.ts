import type { CompileError } from '../../checker';
import { compileSentence } from '../../checker/render';
import { goTo } from '../files/reveal';
import type { OpenLab } from '../labs/folders';
import { Refusal } from '../refusal';

export function refuseUncompiled(lab: OpenLab, error: CompileError): never {
  const { file, line, column } = error;
  throw new Refusal(compileSentence(error), goTo(lab.sourceUri(file), { line, start: column, end: column }));
}
