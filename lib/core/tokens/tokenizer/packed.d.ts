// These files are written by scripts/pack-vocabularies.mjs before a build or a test run.
declare module "*.packed.js" {
  const vocabulary: import("./vocabulary").Packed;
  export default vocabulary;
}
