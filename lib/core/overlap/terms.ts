import { stringsIn } from "../json/json";
import { conceptOf, joinPhrases } from "../language/thesaurus";
import { verbOf } from "../language/verbs";
import { firstSentence, listed, STOP_WORDS, wordsOf } from "../language/words";
import { memoize } from "../memoize";
import { argumentsOf } from "../schema/arguments";
import { descriptionOf } from "../schema/definition";
import { describedVerb } from "./effect";
import { FILE_FORMATS, FILLERS } from "./name";
import type { Profile } from "./profile";
import { splitSteering } from "./steering";

/** The concepts in each part of a tool. */
export type Terms = {
  /** In the name, but for its prefix and an everyday verb. */
  name: string[];
  /** In the first sentence of the description. */
  lead: string[];
  /** In the rest of it. */
  rest: string[];
  /** In the names of the arguments, and in the values of the one that picks a method. */
  inputs: Set<string>;
  /** Every action that the tool offers: by name, by description and by method. */
  actions: string[];
  /** The actions among its methods. */
  methods: string[];
  /** The names that its description sends the model to. */
  steersTo: string[];
};

export const termsOf: (profile: Profile) => Terms = memoize(({ definition, phrase, action, thing, by, args }) => {
  const { text, steersTo } = splitSteering(descriptionOf(definition));
  const lead = firstSentence(text.slice(0, READ_CHARACTERS));
  const leadTerms = conceptsIn(lead);
  const rest = conceptsIn(text.slice(lead.length, READ_CHARACTERS)).filter((term) => !leadTerms.includes(term));

  const choices = argumentsOf(definition)
    .filter(({ name }) => PICKS_A_METHOD.test(name))
    .flatMap(({ schema }) => stringsIn(schema.enum).slice(0, MOST_METHODS).map(wordsOf));
  const methods = [...new Set(choices.flatMap(([first = ""]) => verbOf(first)?.action ?? []))];
  const named = phrase.verbs.slice(1).map((word) => verbOf(word)?.action);
  const actions = [action, ...named, describedVerb(definition)?.action].filter((each): each is string => !!each);

  const formats = phrase.marks.filter((mark) => FILE_FORMATS.has(mark)).map(conceptOf);
  const telling = phrase.verbs.length > 0 && !EVERYDAY.has(action) && thing.length === 0 ? [action] : [];
  return {
    name: [...new Set([...telling, ...thing, ...by.filter((concept) => concept !== "id"), ...formats])],
    lead: leadTerms,
    rest,
    inputs: new Set([
      ...args.flatMap((arg) => (arg.role === "paging" ? [] : arg.concepts)),
      ...choices.flatMap(joinPhrases).map(conceptOf),
    ]),
    actions: [...new Set(actions)],
    methods,
    steersTo,
  };
});

/** A description says what the tool is for at its start. Examples and caveats follow, and only add noise. */
const READ_CHARACTERS = 400;
const MOST_METHODS = 50;
const PICKS_A_METHOD = /^(method|action|operation|op|command|mode|view|include)$/i;

/** Actions that say nothing about a tool's subject. */
const EVERYDAY = new Set(listed("get list search create update set write delete run manage"));

/** The concepts that a text is about, each once. */
export function conceptsIn(text: string): string[] {
  const concepts = new Set<string>();
  for (const word of joinPhrases(wordsOf(text))) {
    const concept = subjectOf(word);
    if (concept) concepts.add(concept);
  }
  return [...concepts];
}

/** A word's concept, unless the word says nothing about a subject. */
export function subjectOf(word: string): string | undefined {
  if (STOP_WORDS.has(word) || FILLERS.has(word) || word.length < 2) return undefined;
  const concept = conceptOf(word);
  return IDLE.has(concept) ? undefined : concept;
}

const IDLE = new Set(
  listed("get fetch retrieve return show list create add new update delete remove perform make id all info detailed"),
);
