// Makes the PNG files: the icon, and the art for the Greenfoot starter.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { launchBrowser } from './obtain.mjs';
import { inRoot } from './shell.mjs';

export 
