// Which texts of a configuration are secrets, and how they are kept out of everything that is shown or saved.
import { isObject, type Json } from "../json/json";
import { credentialsIn } from "../share/credentials";
import { type Launch, mapLaunch } from "./config";
import { VARIABLE, variableName } from "./variables";

/** `name` is the variable that holds the secret, or should. */
export type Secret = { secret: string; name: string };

/** A shorter text would be found in innocent words. */
export const SHORTEST_SECRET = 6;

const SECRET_NAME =
  /(?:token|secret|passw(?:or)?d|passphrase|credentials?|cookie|authorization|apikey)$|(?:^|[_-])(?:key|pat|pass|pwd|sig)$/i;
const SETTING = /(?:^|[?&;\s])-{0,2}([\w-]{1,64})(?:=|: ?)((?:Bearer |Basic )?[^&;\s]+)/g;
const PASSWORD_IN_ADDRESS = /:\/\/[^\s:/@]*:([^\s/@]+)@/;
/** Long, with letters and digits, and neither a path nor words. */
const RANDOM = /^(?=.*\d)(?=.*[a-z])(?:[a-z\d+=_]{20,}|[a-f\d-]{36})$/i;

/** The secrets that stand in a launch's texts. What a variable stands for is not among them until it is expanded. */
export function secretsIn(launch: Launch): Secret[] {
  const found = new Map<string, Secret>();
  mapLaunch(launch, (text, name) => {
    for (const each of secretsInValue(text, name)) if (!found.has(each.secret)) found.set(each.secret, each);
    return text;
  });
  return [...found.values()];
}

/** Stricter than for a tool's text: in a configuration, whatever stands under a name like `API_KEY` is real. */
export function secretsInValue(written: string, name: string): Secret[] {
  const text = written.replace(VARIABLE, (_whole, _kind, _id, fallback = "") => fallback);
  const settings = [...text.matchAll(SETTING)].map(([, key = "", value = ""]) => [key, value] as const);
  const named = [[name, text] as const, ...settings].flatMap(([name, value]) => {
    const secret = value.replace(/^(?:Bearer|Basic|token)\s+/i, "").trim();
    const isPath = /^(?:[~.]{0,2}\/|[a-z]:\\)[\w .\\/-]*$/i.test(secret);
    return (SECRET_NAME.test(name) && !isPath) || RANDOM.test(secret) ? { secret, name } : [];
  });
  const password = PASSWORD_IN_ADDRESS.exec(text)?.[1];
  // Hosted servers often put the key in their address's path.
  const inPath = /^https?:/i.test(text) ? text.split(/[/?#]/).filter((part) => RANDOM.test(part)) : [];
  return [
    ...named,
    ...(password ? [{ secret: password, name: "password" }] : []),
    ...[...inPath, ...credentialsIn(text, name).map(({ secret }) => secret)].map((secret) => ({ secret, name })),
  ]
    .filter(({ secret }) => secret.length >= SHORTEST_SECRET)
    .map(({ secret, name }) => ({
      secret,
      name: /^(?:args|url|command|authorization)$/i.test(name) ? "TOKEN" : variableName(name),
    }));
}

export const HIDDEN = "REDACTED";

/** A function that takes the secrets out of a text, also where an address or JSON has escaped them. */
export function concealer(secrets: string[]): (text: string) => string {
  const forms = secrets.flatMap((secret) => [
    secret,
    encodeURIComponent(secret.replace(/\p{Cs}/gu, "")),
    JSON.stringify(secret).slice(1, -1),
  ]);
  const longestFirst = [...new Set(forms)].filter(Boolean).sort((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce((left, secret) => left.replaceAll(secret, HIDDEN), text);
}

/** For a text whose secrets nobody has named: takes out whatever looks like one. */
export const withoutCredentials = (text: string, name?: string): string =>
  credentialsIn(text, name).reduce((left, { secret }) => left.replaceAll(secret, HIDDEN), text);

/** The value with `conceal` applied to each text in it. `name` is the key that the text stands under. */
export function concealIn<Value extends Json>(
  value: Value,
  conceal: (text: string, name: string) => string,
  name = "",
): Value {
  if (typeof value === "string") return conceal(value, name) as Value;
  if (Array.isArray(value)) return value.map((item) => concealIn(item, conceal, name)) as Value;
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, concealIn(inner, conceal, key)]),
  ) as Value;
}
