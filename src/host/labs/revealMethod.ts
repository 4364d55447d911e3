import { window, workspace } from 'vscode';
import { fullName, markedMethods, type AssignedMethod } from '../../assignment';
import { baseName, classNameOf } from '../../checker';
import { codeColumn } from './columns';
import type { OpenLab } from './folders';
import { bodyOf } from './methodLines';

/** The path and the text of the file that should hold a method. */
export function sourceOf({ project }: OpenLab, { owner }: AssignedMethod): [file: string, text: string] | undefined {
  const sources = [...project.sources];
  return (
    sources.find(([path]) => baseName(path) === `${owner}.java`) ??
    sources.find(([path]) => classNameOf(path) === owner)
  );
}

export async function revealMethod(lab: OpenLab, name: string): Promise<void> {
  const method = markedMethods(lab.assignment).find((candidate) => fullName(candidate) === name);
  const [file] = (method && sourceOf(lab, method)) ?? [];
  if (!method || !file) return;
  const document = await workspace.openTextDocument(lab.sourceUri(file));
  await window.showTextDocument(document, { viewColumn: codeColumn(), selection: bodyOf(document.getText(), method) });
}
