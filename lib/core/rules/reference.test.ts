import { expect, test } from "vitest";
import { ruleReference } from "../../../scripts/rule-reference";

test("docs/rules.md is current; `npm run docs` writes it", async () => {
  await expect(ruleReference()).toMatchFileSnapshot("../../../docs/rules.md");
});
