type Typed = [key: string, text: string][];

export const typedFor = (typed: Typed, key: string): string | undefined => new Map(typed).get(key);

export const withTyped = (typed: Typed, key: string, text: string): Typed => [...new Map(typed).set(key, text)];
