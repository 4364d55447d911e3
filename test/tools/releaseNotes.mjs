// Prints the changelog's section for a tag such as v2.1.0. It fails unless that is the package's version.
import { readFileSync } from 'node:fs';
import { inRoot } from './shell.mjs';

const [tag] = process.argv.slice(2);
const { version } = JSON.parse(readFileSync(inRoot('package.json'), 'utf8'));
const sections = readFileSync(inRoot('CHANGELOG.md'), 'utf8').split(/^## /m);
const notes = sections.find((section) => section.startsWith(`${version}\n`));

if (tag !== `v${version}`) throw new Error(`The tag is ${tag}, but package.json has version ${version}.`);
if (!notes) throw new Error(`CHANGELOG.md has no section for ${version}.`);
console.log(notes.slice(version.length).trim());
