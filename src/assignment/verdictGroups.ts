/** What each group of a dialogue's `verdict` holds for these counts. `marks` are the dialogue's two signs. */
export function groupTexts(exact: number, misplaced: number, marks = ''): Readonly<Record<string, string>> {
  const [exactSign = '', misplacedSign = ''] = marks;
  return {
    exact: String(exact),
    misplaced: String(misplaced),
    total: String(exact + misplaced),
    marks: exactSign.repeat(exact) + misplacedSign.repeat(misplaced),
  };
}
