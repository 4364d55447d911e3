/** The mastermind.json from which a teacher starts. No solution of the handout's lab solves it. */
import { t } from '../../l10n';
import { FILE_VERSION } from '../fileSchema';
import type { LabId } from '../markers';

const greenfootKeys = (): string => `  "length": 4,
  "rows": 8,
  "pegs": [
    { "name": "Red", "letter": "r" },
    { "name": "Green", "letter": "g" },
    { "name": "Purple", "letter": "p" },
    { "name": "White", "letter": "w" },
    { "name": "Elephant", "letter": "e" }
  ],
  "score": {
    "exact": 5,
    "misplaced": 2,
    "message": "{score} points. {comment}",
    "comments": [
      { "from": 0, "text": "Try again." },
      { "from": 9, "text": "Getting close." },
      { "from": 20, "text": "Solved!" }
    ]
  },
  "highscores": 5,
  "methods": {
    "MastermindWorld.generateSecret": { "name": "chooseSecret" },
    "NaughtyGuy.superCheat": { "name": "revealRow" }
  },
  "newMethods": [
    {
      "class": "MastermindWorld",
      "declaration": "public static int countPegs(char peg, int row)",
      "task": ${JSON.stringify(t('Returns how many pegs of that kind the row holds.'))},
      "part": 2
    }
  ],
  "byHand": [{ "name": ${JSON.stringify(t('Clear names and comments'))}, "part": 2, "points": 2 }]`;

const consoleKeys = (): string => `  "length": 5,
  "pegs": ["red", "orange", "yellow", "green", "cyan", "blue", "purple"],
  "repeats": true,
  "classes": { "RowOfColors": "Code" },
  "methods": {
    "RowOfColors.numCodeBlack": { "name": "countBlack" },
    "RowOfColors.numCodeWhite": { "name": "countWhite" }
  },
  "byHand": [{ "name": ${JSON.stringify(t('Tests in main'))}, "part": 1, "points": 1 }]`;

export const firstEdition = (lab: LabId): string => `{
  "version": ${FILE_VERSION},
  "lab": "${lab}",
  "title": ${JSON.stringify(t('Lab: our own Mastermind'))},
${lab === 'greenfoot' ? greenfootKeys() : consoleKeys()}
}
`;
