import * as z from "zod/mini";

export type Agent = z.infer<typeof agentSchema>;
/** A role: a prompt and the part of the menu that it sees. Its id is stable and its name is not. */
export const agentSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  /** What it is for, in a sentence. Whoever delegates reads this. */
  role: z.string(),
  prompt: z.string(),
  toolIds: z.array(z.string()),
  /** The tools that it had when they were merged, by `formKey`. It sees them for as long as it lacks the merged tool. */
  beforeMerge: z.optional(z.array(z.string())),
  /** The most tools that it should have. */
  maxTools: z.optional(z.int().check(z.positive())),
  /** Names of the client's own tools that stand beside the menu. */
  builtIns: z.optional(z.array(z.string())),
  /** Ids of the agents that it hands work to. */
  delegates: z.optional(z.array(z.string())),
  /** Left out: the model decides. `first` is the id of the tool that the first turn must call. */
  toolChoice: z.optional(z.union([z.literal(["any", "none"]), z.strictObject({ first: z.string() })])),
  /** Its requests set a budget for extended thinking. */
  thinking: z.optional(z.literal(true)),
});
