// The library: `import { … } from "toolmenu"`.
export { type Imported, read } from "./formats/read";
export type { Json, JsonObject } from "./json/json";
export { parseJson } from "./json/parse";
export { stringifyJson } from "./json/stringify";
export { apply, type Command } from "./project/apply";
export { createProject, type Source } from "./project/create";
export type { Backend, Project, Route, Settings, Tool } from "./project/model";
export { projectFile, restore } from "./project/stored";
export { describeProblem, type Problem, type Result } from "./result";
export { type BackendCall, type Call, isRefusal, type Refusal } from "./routing/call";
export { dispatch } from "./routing/dispatch";
export { type Lifted, lift } from "./routing/lift";
export { type Argument, argumentsOf } from "./schema/arguments";
export type { Definition } from "./schema/definition";
export { type Counter, loadCounter } from "./tokens/counter";
