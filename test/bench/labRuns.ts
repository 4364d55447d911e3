import { deepStrictEqual } from 'node:assert';
import { javaRunner } from '../../src/host/labs/java/runner';
import { labOf } from '../../src/labs/labs';
import { Project } from '../../src/labs/project';
import { solution } from '../labs/solutions.mjs';

const files = solution(process.argv[2]);
const project = new Project(labOf([...files.keys()]), files);
const { results } = await javaRunner('media/labs/kit')(project, { jdkPath: '', signal: new AbortController().signal });
deepStrictEqual(
  results.filter(({ failure }) => failure),
  [],
);
