import { pluralOf, singular } from "../language/inflect";
import { closest, conceptOf } from "../language/thesaurus";
import { code, listOf } from "../prose";
import { cosine } from "./evidence";
import { counterpart } from "./meaning";
import type { Profile } from "./profile";
import type { Verdict } from "./score";
import type { Weighed } from "./weigh";

/** Why two tools are alike, in whole sentences. The first stands alone as the gist. */
export function reasonsFor(a: Weighed, b: Weighed, verdict: Verdict): string[] {
  return [
    gist(a, b, verdict),
    synonyms(a.profile, b.profile),
    sharedArguments(a.profile, b.profile),
    wording(a, b),
    servers(a, b),
    steering(verdict),
  ].filter((reason) => reason !== undefined);
}

const nameOf = (profile: Profile): string => code(profile.definition.name);

/** "a ticket", "ticket notes", in the tool's own words. */
export function thingInWords({ phrase, many }: Profile): string {
  const words = phrase.nouns.flatMap((noun) => noun.split("_"));
  const head = words.pop();
  if (head === undefined) return "";
  const text = [...words, many ? pluralOf(head) : head].join(" ");
  if (many || pluralOf(head) === head) return text;
  return `${/^(?!us|uni)[aeiou]/.test(text) ? "an" : "a"} ${text}`;
}

export const verbInWords = (action: string): string => action.replace("_", " ");

function gist(a: Weighed, b: Weighed, { relation, level }: Verdict): string {
  const [broad, narrow] = relation?.broad === b.profile.id ? [b.profile, a.profile] : [a.profile, b.profile];
  const plainer = narrow.thing.length < broad.thing.length ? narrow : broad;
  const job = `${verbInWords(plainer.action) || "deal with"} ${thingInWords(plainer)}`.trim();
  switch (relation?.kind) {
    case "twins":
      return `Both ${job}${plainer.phrase.by.length ? ` by ${plainer.phrase.by.join(" ")}` : ""}, so a model picks either.`;
    case "covered":
      return `${nameOf(broad)} can already do what ${nameOf(narrow)} does.`;
    case "filter": {
      const filters = narrow.args.filter((arg) => arg.required && arg.role !== "paging").map((arg) => code(arg.name));
      return `Both find ${thingInWords(broad)}; ${nameOf(narrow)} only ${filters.length ? `picks them by ${listOf(filters)}` : "picks them another way"}.`;
    }
    case "variant":
      return `Both ${job}, ${broad.many !== narrow.many ? "one at a time or several at once" : "in slightly different ways"}.`;
    case "vague":
      return `Both ${verbInWords(broad.action)} by the same input, and the name ${nameOf(broad)} doesn't say what for.`;
    case "thin":
      return "They are hard to tell apart: both take the same kind of id, and neither description says more than its name.";
    case undefined:
      return looseGist(a, b, level !== "near");
  }
}

function looseGist(a: Weighed, b: Weighed, warned: boolean): string {
  const subject = listOf(sharedSubjects(a, b).map((concept) => `“${concept.replace("_", " ")}”`));
  const { action } = a.profile;
  if (action && action === b.profile.action)
    return `Both ${verbInWords(action)}${subject ? `, and both are about ${subject}` : " something"}.`;
  if (subject) return `Both are about ${subject}${warned ? ", and one request could fit either" : ""}.`;
  return warned ? "One request could fit either." : "They have little in common.";
}

const SUBJECTS_SHOWN = 3;

/** The words that count most for both, as the first tool's name has them where it does. */
function sharedSubjects(a: Weighed, b: Weighed): string[] {
  const strength = (term: string): number => (a.topic.get(term) ?? 0) * (b.topic.get(term) ?? 0);
  return [...a.topic.keys()]
    .filter((term) => strength(term) > 0 && term !== "query" && term !== a.profile.action)
    .sort((x, y) => strength(y) - strength(x))
    .slice(0, SUBJECTS_SHOWN)
    .map((term) => wordFor(a.profile, term));
}

function wordFor({ phrase }: Profile, concept: string): string {
  return singular([...phrase.nouns, ...phrase.by].find((word) => conceptOf(word) === concept) ?? concept);
}

function synonyms(a: Profile, b: Profile): string | undefined {
  const pairs: string[] = [];
  const quote = (x: string, y: string): number => pairs.push(`“${x}” and “${y}”`.replaceAll("_", " "));
  const [verbA, verbB] = [a.phrase.verbs[0], b.phrase.verbs[0]];
  if (verbA && verbB && verbA !== verbB && a.action === b.action) quote(verbA, verbB);
  const [ours, theirs] = [a, b].map(({ phrase }) => [...phrase.nouns, ...phrase.by].map(singular)) as [
    string[],
    string[],
  ];
  for (const word of ours.filter((word) => !theirs.includes(word))) {
    const other = theirs.find((each) => !ours.includes(each) && closest(conceptOf(word), [conceptOf(each)]) > 0);
    if (other) quote(word, other);
  }
  return pairs.length
    ? `In the names, ${pairs.join(", like ")}${pairs.length > 1 ? "," : ""} can mean the same.`
    : undefined;
}

const ARGUMENTS_SHOWN = 4;

function sharedArguments(a: Profile, b: Profile): string | undefined {
  const shared = a.args.flatMap((arg) => {
    const { match } = counterpart(arg, b.args);
    if (!match || arg.role === "paging" || !(arg.required || match.required)) return [];
    return match.name === arg.name ? code(arg.name) : `${code(arg.name)} (as ${code(match.name)})`;
  });
  return shared.length ? `Both take ${listOf(shared.slice(0, ARGUMENTS_SHOWN))}.` : undefined;
}

function wording(a: Weighed, b: Weighed): string | undefined {
  const lead = cosine(a.lead, b.lead);
  if (lead >= 0.9) return "Their descriptions open with nearly the same words.";
  if (lead >= 0.5) return "Their descriptions share most of their key words.";
  return a.profile.definition.description || b.profile.definition.description
    ? undefined
    : "Neither has a description to tell them apart.";
}

function servers(a: Weighed, b: Weighed): string | undefined {
  const isDraft = a.profile.server === undefined || b.profile.server === undefined;
  return a.family === b.family || isDraft
    ? undefined
    : "They seem to come from different servers, which may hold different data.";
}

function steering({ steered }: Verdict): string | undefined {
  if (steered === 0) return undefined;
  return `${steered === 1 ? "One description says" : "Both descriptions say"} when to use the other tool, which lowers the score.`;
}
