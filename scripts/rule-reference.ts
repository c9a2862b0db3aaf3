// The text of docs/rules.md. `npm run docs` writes it, through the test that keeps it current.
import { code, listOf } from "../lib/core/prose";
import { ENTRIES } from "../lib/core/review/checklist";
import { LEVEL_NAMES } from "../lib/core/review/settings";
import { rules } from "../lib/core/rules";
import { type Rule, TOPICS } from "../lib/core/rules/rule";

const INTRODUCTION = `# Rules

<!-- Generated from lib/core/rules by \`npm run docs\`. -->

Only what breaks is an error. Taste is a warning or a hint, and you can give any rule another level or turn it off:
see [Checking a menu](check.md). Rules that look for English wording are quiet on descriptions in other languages.`;

const ADDING = `## Adding a rule

1. Write \`lib/core/rules/<topic>/<id>.ts\`, and its test beside it. \`rule.ts\` has the types. Use \`checkTool\` where one tool
   is enough, since its findings are kept until that tool changes, and otherwise \`checkMenu\`.
2. List it in \`lib/core/rules/index.ts\`, whose order is the order in which findings of one level are shown.
3. Make \`lib/core/rules/fixtures/untidy.ts\` break it. The shared tests then check its places and its fix.
4. Run \`npm run docs\`.`;

export function ruleReference(): string {
  const topics = Object.entries(TOPICS).map(([topic, heading]) =>
    section(
      heading,
      ["rule", "level", "finds", "why it matters"],
      rules.filter((rule) => rule.topic === topic).map(rowOf),
    ),
  );
  const checklist = section(
    "The ready-to-ship checklist",
    ["item", "is ticked when these find nothing"],
    ENTRIES.map(({ label, ruleIds }) => [label, listOf(ruleIds.map(code))]),
  );
  return `${[INTRODUCTION, ...topics, checklist, ADDING].join("\n\n")}\n`;
}

const rowOf = ({ id, level, summary, why }: Rule): string[] => [code(id), LEVEL_NAMES[level], summary, why];

const section = (heading: string, columns: string[], rows: string[][]): string =>
  [`## ${heading}\n`, ...[columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`)].join(
    "\n",
  );
