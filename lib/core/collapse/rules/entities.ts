// facet and action: the views of one thing, or the changes to it, behind a `method`.
import { listed, wordsOf } from "../../language/words";
import type { Profile } from "../../overlap/profile";
import { conceptsOf, coreOf, isLookup, neededBy, termsOf } from "../reading/terms";
import { methodOf } from "../reading/values";
import { gather, liveCount, needsOf, type Rule } from "./group";

const thingOf = (tool: Profile): string => conceptsOf(termsOf(tool).things).join(" ");

/** `get_issue`, `get_issue_comments` and `list_issue_events`: reads that need only the id of the thing that they name. */
export const views: Rule = (groups) =>
  gather(groups, (tool) => {
    const things = termsOf(tool).things.flatMap(({ word, concept }) => [concept, ...wordsOf(word)]);
    const namesItsId = neededBy(tool).some(({ role, concepts }) => role === "id" && things.includes(concepts.at(-1) ?? ""));
    return isLookup(tool) && namesItsId && needsOf(tool).join();
  });

/** `list_labels` and `get_label`: with an id it gets one, and without it lists them. */
export const listAndGet: Rule = (groups) =>
  gather(groups, (tool, group) => isLookup(tool) && tool.action !== "search" && liveCount(group) === 1 && thingOf(tool)).filter(
    ([a, b, third]) => !third && a?.lead.many !== b?.lead.many,
  );

/** `create_issue`, `update_issue` and `delete_issue`. */
export const edits: Rule = (groups) =>
  gather(groups, (tool) => isEdit(tool) && thingOf(tool)).flatMap((bucket) => {
    // Beside one harmless tool, a deletion would make half of the merged tool destructive for little gain.
    const harmless = bucket.filter(({ lead }) => lead.effect !== "destroy");
    const isLink = bucket.every(({ lead }) => /^(add|remove)$/.test(lead.phrase.verbs[0] ?? ""));
    return harmless.length > 1 || (isLink && harmless.length > 0) ? [bucket] : [];
  });

const EDITS = new Set(listed("create update set write delete"));

const isEdit = (tool: Profile): boolean => tool.effect !== "read" && (EDITS.has(tool.action) || methodOf(tool.definition) !== undefined);

/** `start_server`, `stop_server` and `restart_server`, or `lock_issue` and `unlock_issue`. */
export const switches: Rule = (groups) =>
  gather(groups, (tool) => {
    const verb = (tool.phrase.verbs[0] ?? wordsOf(tool.definition.name.slice(tool.prefix.length))[0] ?? "").replace(/^(un|de|re)(?=...)/, "");
    const family = SWITCHES.get(tool.action) ?? verb;
    return tool.effect !== "read" && !isEdit(tool) && [family, thingOf(tool), needsOf(tool)].join("\n");
  });

const SWITCHES = new Map(
  ["start stop restart pause resume", "enable disable toggle", "approve reject", "close reopen", "attach detach", "link unlink"]
    .flatMap((family) => listed(family).map((action) => [action, family] as const)),
);

/** Every read of a thing, or every change to it. Nothing is lost, but the tool no longer has one job. */
export const wholeThings: Rule = (groups) => gather(groups, (tool) => conceptsOf(coreOf(tool)).join(" "));

/** The same, with the things that belong to it: a pull request's reviews and their comments. */
export const wholeAreas: Rule = (groups) => gather(groups, (tool) => termsOf(tool).things[0]?.concept);

/** The same, for all kinds of a thing: every sort of alert. */
export const wholeKinds: Rule = (groups) => gather(groups, (tool) => termsOf(tool).things.at(-1)?.concept);

