/** The name that a file gives its project and its server: "github.toolmenu.json" gives "github". */
export const nameOfFile = (fileName: string): string =>
  fileName.replace(/(\.toolmenu)?\.\w+$/i, "").replace(/\.(mcp|openai-\w+|anthropic|gemini|bedrock)$/, "") || "menu";
