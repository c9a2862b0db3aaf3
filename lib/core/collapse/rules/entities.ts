// facet and action: the views of one thing, or the changes to it, behind a `method`.
import { stem } from "../../language/inflect";
import { listed, STOP_WORDS, wordsOf } from "../../language/words";
import type { Profile } from "../../overlap/profile";
import {
  conceptsOf,
  coreOf,
  deletes,
  isListing,
  isLookup,
  nameWords,
  neededBy,
  readsContent,
  termsOf,
} from "../reading/terms";
import { methodOf } from "../reading/values";
import { type Group, gather, liveCount, needsOf, type Rule } from "./group";

const thingOf = (tool: Profile): string => conceptsOf(termsOf(tool).things).join(" ");

/** `get_issue`, `get_issue_comments` and `list_issue_events`: reads that need only to be told which thing they name. */
export const views: Rule = (groups) =>
  gather(groups, (tool) => {
    const things = termsOf(tool).things.flatMap(({ word, concept }) => [concept, ...wordsOf(word)]);
    const picksItsThing = neededBy(tool).some(({ role, concepts }) =>
      things.includes((role === "id" ? concepts.at(-1) : concepts.at(-1) === "name" && concepts.at(-2)) || ""),
    );
    return (
      isLookup(tool) &&
      (picksItsThing ? needsOf(tool).join() : needsOf(tool).length === 0 && isListing(tool) && qualifiedThingOf(tool))
    );
  }).filter((bucket) => bucket.length >= FEWEST_VIEWS || areTwoSides(bucket));

/** A `method` to choose between a thing and one list that belongs to it costs about what it saves. */
const FEWEST_VIEWS = 3;

/** `get_method_source` and `get_method_signature`, or `list_pages` and `read_pages`. */
const areTwoSides = (bucket: Group[]): boolean =>
  bucket.every(({ lead }) => needsOf(lead).length === 0 || (!lead.many && termsOf(lead).things.length > 1));

/** `list_labels` and `get_label`: with an id it gets one, and without it lists them. */
export const listAndGet: Rule = (groups) =>
  gather(groups, (tool, group) => {
    const isPlain = tool.action !== "search" && liveCount(group) === 1 && !methodOf(tool.definition);
    return isLookup(tool) && isPlain && !readsContent(tool) && termsOf(tool).by.length === 0 && qualifiedThingOf(tool);
  }).filter((bucket) => {
    const [list, ...others] = bucket.filter(({ lead }) => isListing(lead));
    const [get, ...more] = bucket.filter(({ lead }) => !isListing(lead));
    if (!list || !get || others.length + more.length > 0) return false;
    // The paging and filters of a long list would crowd the tool that gets one thing.
    const own = list.lead.args.filter(
      ({ name, required }) => !required && !get.lead.args.some((arg) => arg.name === name),
    );
    return own.length <= MOST_LIST_OPTIONS;
  });

const MOST_LIST_OPTIONS = 2;

const qualifiedThingOf = (tool: Profile): string => `${conceptsOf(termsOf(tool).values)}${thingOf(tool)}`;

/** `list_workflows`, `list_workflow_runs` and `list_workflow_jobs`: one verb on a thing and on what belongs to it. */
export const parts: Rule = (groups) =>
  gather(groups, (tool) => {
    const [first] = termsOf(tool).things;
    return isLookup(tool) && first && !methodOf(tool.definition) && `${tool.phrase.verbs} ${first.concept}`;
  }).filter(
    (bucket) => bucket.length >= FEWEST_VIEWS && bucket.some(({ lead }) => thingOf(lead).split(" ").length === 1),
  );

/** `lock_issue` and `unlock_issue`, or `convert_note_to_task` and `convert_task_to_note`. */
export const opposites: Rule = (groups) => {
  const wordsIn = (tool: Profile): string[] =>
    nameWords(tool)
      .map((word, i) => (i > 0 || word !== "remove" ? stem(word.replace(/^(un|de)(?=...)/, "")) : ""))
      .filter((word) => word && !STOP_WORDS.has(word));
  return gather(groups, (tool, { members }) => {
    const words = wordsIn(tool);
    return tool.effect !== "read" && members.length === 1 && words.length > 1 && words.toSorted().join();
  });
};

/** `start_server`, `stop_server` and `restart_server`. */
export const switches: Rule = (groups) =>
  gather(
    groups,
    (tool) => SWITCHES.has(tool.action) && [SWITCHES.get(tool.action), thingOf(tool), needsOf(tool)].join("\n"),
  );

const SWITCHES = new Map(
  [
    "start stop restart pause resume",
    "enable disable toggle",
    "approve reject",
    "close reopen",
    "attach detach",
  ].flatMap((family) => listed(family).map((action) => [action, family] as const)),
);

/** `create_issue`, `update_issue`, `set_issue_status` and `delete_issue`. */
export const edits: Rule = (groups) => {
  const changed = new Set(groups.flatMap(({ lead }) => (isEdit(lead) && !deletes(lead) ? thingOf(lead) : [])));
  const editedThing = (tool: Profile): string => {
    const owner = conceptsOf(termsOf(tool).things.slice(0, -1)).join(" ");
    const setsField = FIELD_EDITS.has(tool.action) && changed.has(owner) && !isMadeElsewhere(tool);
    return setsField ? owner : thingOf(tool);
  };
  const made = new Set(groups.flatMap(({ lead }) => (lead.action === "create" || deletes(lead) ? thingOf(lead) : [])));
  const isMadeElsewhere = (tool: Profile): boolean => made.has(thingOf(tool));
  return gather(groups, (tool, group) => isEdit(tool) && liveCount(group) === 1 && editedThing(tool)).flatMap(
    (bucket) => {
      // Beside one harmless tool, a deletion would make half of the merged tool destructive for little gain.
      const harmless = bucket.filter(({ lead }) => !deletes(lead));
      const isLink = bucket.every(({ lead }) => /^(add|remove)$/.test(lead.phrase.verbs[0] ?? ""));
      return harmless.length > 1 || (isLink && harmless.length > 0) ? [bucket] : [];
    },
  );
};

const FIELD_EDITS = new Set(listed("update set mark"));
const EDITS = new Set([
  ...FIELD_EDITS,
  ...listed("create append record write rename reorder submit restore assign delete"),
]);

const isEdit = (tool: Profile): boolean =>
  tool.effect !== "read" && (EDITS.has(tool.action) || methodOf(tool.definition) !== undefined);

/** Every read of a thing, or every change to it. Nothing is lost, but the tool no longer has one job. */
export const wholeThings: Rule = (groups) => gather(groups, (tool) => conceptsOf(coreOf(tool)).join(" "));

/** The same, with the things that belong to it: a pull request's reviews and their comments. */
export const wholeAreas: Rule = (groups) => gather(groups, (tool) => termsOf(tool).things[0]?.concept);

/** The same, for all kinds of a thing: every sort of alert. */
export const wholeKinds: Rule = (groups) => gather(groups, (tool) => termsOf(tool).things.at(-1)?.concept);
