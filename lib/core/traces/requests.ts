// Requests that ask for the same thing in other words.
import { isObject, type Json } from "../json/json";
import { conceptOf } from "../language/thesaurus";
import { verbOf } from "../language/verbs";
import { listed, proseWordsOf, STOP_WORDS } from "../language/words";

/** Manners and filler, which descriptions of tools do not have. */
const SMALL_TALK = new Set(
  listed("me my hi hello hey thanks thank kindly now quickly tell give see know all up d ll m"),
);

/**
 * What a request asks for, as sorted concepts. Left out are numbers, the values that the model passed on as
 * arguments, and verbs of reading: "Show me ticket T-1" and "Could you find ticket T-2?" both give `ticket`.
 */
export function gistOf(request: string, args: Json | undefined): string[] {
  const values = new Set(valuesIn(args).flatMap((value) => proseWordsOf(value.slice(0, request.length))));
  const words = proseWordsOf(request.replace(/\S*\d\S*/g, " "));
  const concepts = words
    .filter((word) => !STOP_WORDS.has(word) && !SMALL_TALK.has(word) && !values.has(word))
    .flatMap((word) => {
      const verb = verbOf(word);
      return verb?.effect === "read" ? [] : [verb?.action ?? conceptOf(word)];
    });
  return [...new Set(concepts)].sort();
}

/** The texts and numbers in a call's arguments, at any depth. */
export function valuesIn(args: Json | undefined): string[] {
  if (Array.isArray(args) || isObject(args)) return Object.values(args).flatMap(valuesIn);
  return args === undefined || args === null || typeof args === "boolean" ? [] : [String(args)];
}
