// The merged tool's arguments: one for each meaning, under the best name that the members offer.
import { stringsIn } from "../../json/json";
import { singular } from "../../language/inflect";
import { conceptOf, joinPhrases } from "../../language/thesaurus";
import { wordsOf } from "../../language/words";
import type { Meaning } from "../../overlap/meaning";
import type { Profile } from "../../overlap/profile";
import { freeName } from "../../project/lookup";
import { widest } from "../merge/widen";
import type { PlannedArgument } from "../plan";
import type { Cover } from "../reading/cover";
import { argumentOf, spelling } from "../reading/match-arguments";
import { conceptsOf, termsOf } from "../reading/terms";
import { agreementOf } from "../reading/wording";
import { inStyleOf } from "./names";

export type Use = { tool: Profile; arg: Meaning };

/** The live members' arguments, grouped by meaning. With `sameIds`, each member's id of its own thing is one. */
export function unify(live: Profile[], sameIds: boolean): Use[][] {
  const groups: Use[][] = [];
  const uses = live.flatMap((tool) => tool.args.map((arg) => ({ tool, arg })));
  for (const use of uses) {
    const open = groups.filter((group) => group.every((other) => other.tool !== use.tool && fitTogether(use, other)));
    // An argument of the same name, later in this tool, has the better claim to a group.
    const isClaimed = ([first]: Use[]): boolean => use.tool.args.some(({ name }) => name === first?.arg.name);
    const group =
      open.find(([first]) => first && spelling(first.arg) === spelling(use.arg) && !differ(first, use, sameIds)) ??
      open.find((group) => !isClaimed(group) && group.every((other) => areSynonyms(other, use, sameIds)));
    if (group) group.push(use);
    else groups.push([use]);
  }
  return groups;
}

const fitTogether = (...uses: Use[]): boolean =>
  widest(
    new Map(),
    uses.map(({ tool, arg }) => ({ definition: tool.definition, view: argumentOf(tool, arg) })),
  ) !== undefined;

/** Whether one name stands for two things. */
function differ(a: Use, b: Use, sameIds: boolean): boolean {
  if (sameIds && isOwnId(a) && isOwnId(b)) return false;
  if (a.arg.role === "id" && b.arg.role === "id") return Boolean(a.arg.key && b.arg.key) && !overlap(a.arg, b.arg);
  if (a.arg.role === "paging") return false;
  const [ours, theirs] = [argumentOf(a.tool, a.arg).schema, argumentOf(b.tool, b.arg).schema];
  const values = [ours, theirs].map((schema) => stringsIn(schema.enum).map((value) => value.toLowerCase()));
  if (values.every((each) => each.length > 0)) return !values[0]?.some((value) => values[1]?.includes(value));
  const { size, shared } = agreementOf(ours, theirs, []);
  return size >= FEWEST_WORDS_TO_DIFFER && shared === 0;
}

const FEWEST_WORDS_TO_DIFFER = 3;

/** A bare `id` is read as that of the whole name, so `get_run_logs(id)` and `get_run(id)` agree only in part. */
const overlap = (a: Meaning, b: Meaning): boolean => a.key.startsWith(b.key) || b.key.startsWith(a.key);

function areSynonyms(a: Use, b: Use, sameIds: boolean): boolean {
  if (sameIds && isOwnId(a) && isOwnId(b)) return true;
  // `project` may be a name and `issue_number` is not `issue_id`, so two ids must also be of one kind.
  const kindOf = ({ arg }: Use): string => conceptOf(wordsOf(arg.name).at(-1) ?? "");
  const sameKind = a.arg.role !== "id" || kindOf(a) === kindOf(b);
  return a.arg.key === b.arg.key && a.arg.key !== "" && a.arg.role === b.arg.role && sameKind && !differ(a, b, sameIds);
}

/** `table_name` in `get_table_info`, or a bare `id`. */
export function isOwnId({ tool, arg }: Use): boolean {
  const things = conceptsOf(termsOf(tool).things);
  const isName = arg.concepts.at(-1) === "name";
  const named = isName ? arg.concepts.slice(0, -1) : arg.concepts;
  return arg.required && (isName || arg.role === "id") && named.every((concept) => things.includes(concept));
}

/** Names each group, and adds the retired members' arguments to those that now serve them. */
export function planArguments(
  groups: Use[][],
  retirements: Cover[],
  subject: string,
  labelOf: (tool: Profile) => string,
): PlannedArgument[] {
  const taken = new Set<string>();
  const isOnlyOne = (name: string): boolean => groups.filter(([first]) => first?.arg.name === name).length === 1;
  return groups.map((group) => {
    const { tool, arg } = group[0] as Use;
    const serves = (broad: Profile, name: string): boolean =>
      group.some((use) => use.tool === broad && use.arg.name === name);
    const retired = retirements.flatMap(({ narrow, broad, matches }) =>
      matches
        .filter(({ theirs }) => serves(broad, theirs.name))
        .map(({ ours, item }) => ({ tool: narrow, arg: ours, item })),
    );
    const choices = retirements.flatMap(({ narrow, broad, choices }) =>
      [...choices].filter(([name]) => serves(broad, name)).map(([, value]) => ({ toolId: narrow.id, value })),
    );

    const wanted = bestName(group, retired, subject, isOnlyOne(arg.name));
    const qualified = inStyleOf(argumentStyle(tool), [...wordsOf(labelOf(tool)), ...wordsOf(wanted)]);
    const name = freeName(taken.has(wanted) ? qualified : wanted, (name) => taken.has(name));
    taken.add(name);
    const sources = [
      ...group.map((use) => ({ toolId: use.tool.id, name: use.arg.name })),
      ...retired.map((use) => ({ toolId: use.tool.id, name: use.arg.name, ...(use.item && { item: true as const }) })),
    ];
    return { name, sources, choices };
  });
}

/** The live members' name, unless it says too little: `u`, or the `id` of something else than the tool's subject. */
function bestName(live: Use[], retired: Use[], subject: string, isOnlyOne: boolean): string {
  const { tool, arg } = live[0] as Use;
  const ownIds = live.length > 1 && live.every(isOwnId) && live.some((use) => use.arg.key !== arg.key);
  if (ownIds && live.some((use) => use.arg.name !== arg.name)) return wordsOf(arg.name).at(-1) ?? arg.name;
  if (ownIds || (arg.name.length > 2 && isOnlyOne)) return arg.name;
  const telling = [...live, ...retired].find((use) => use.arg.name.length > 2 && use.arg.many === arg.many);
  if (telling && isOnlyOne) return telling.arg.name;

  const isSubject = arg.key === joinPhrases(wordsOf(subject)).map(conceptOf).join(" ");
  const isBareId = conceptOf(arg.name.toLowerCase()) === "id";
  if (!isBareId || !arg.key || isSubject) return arg.name;
  const written = [...live, ...retired].flatMap((use) => [...termsOf(use.tool).things, ...termsOf(use.tool).by]);
  const words = arg.concepts.map((concept) =>
    singular(written.find((term) => term.concept === concept)?.word ?? concept),
  );
  return inStyleOf(argumentStyle(tool), [...words.flatMap(wordsOf), arg.name.toLowerCase()]);
}

/** A name that shows how this tool's arguments are written. */
export const argumentStyle = ({ args }: Profile): string =>
  args.find(({ name }) => wordsOf(name).length > 1)?.name ?? "";
