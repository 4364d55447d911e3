// What the build writes to dist/java.json, read from src/java so that a test needs no build.
import { readdirSync, readFileSync } from 'node:fs';

export const javaSources = Object.fromEntries(
  readdirSync('src/java', { recursive: true })
    .filter((file) => file.endsWith('.java'))
    .sort()
    .map((file) => [file.replaceAll('\\', '/'), readFileSync(`src/java/${file}`, 'utf8')]),
);
