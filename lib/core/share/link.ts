// A self-contained link: `#v1.<length>.<deflated project>`. Browsers never send the fragment to a server.
import { base64urlnopad } from "@scure/base";
import { parseJson } from "../json/parse";
import { stringifyJson } from "../json/stringify";
import { LIMITS } from "../limits";
import type { Project } from "../project/model";
import { restore, toStored } from "../project/stored";
import { formatCount } from "../prose";
import { fail, ok, type Result } from "../result";

const FRAGMENT = /#v(\d+)(?:\.(\d*)(?:\.([\w-]*))?)?/;

export async function linkTo(project: Project, studio: string): Promise<string> {
  const data = base64urlnopad.encode(await pack(project));
  return `${studio.replace(/\/$/, "")}/#v1.${data.length}.${data}`;
}

/** Whether a text is a link to a project, whole or not. */
export const isLink = (text: string): boolean => /^\s*<?(https?:\/\/[^\s#]*)?#v\d+(\.|\s*$)/.test(text);

export async function openLink(link: string): Promise<Result<Project>> {
  // Mail programs wrap long lines.
  const [, version, length, data = ""] = FRAGMENT.exec(link.replace(/\s+/g, "")) ?? [];
  if (version !== "1") {
    return fail({
      message: `This link has format v${version}, which is newer than this Toolmenu.`,
      hint: "Update Toolmenu to open it.",
    });
  }
  if (!data || data.length < Number(length)) {
    const arrived = data ? `${formatCount(data.length)} of its ${formatCount(Number(length))} characters` : "its start";
    return fail({
      message: `This link was cut short: only ${arrived} arrived.`,
      hint: "Chat and mail apps cut long links. Ask for the link in a file, or for the project file.",
    });
  }
  try {
    return await unpack(base64urlnopad.decode(data.slice(0, Number(length))));
  } catch {
    return fail({ message: "This link is damaged: some of its characters were changed.", hint: "Ask for it again." });
  }
}

async function pack(project: Project): Promise<Uint8Array> {
  const deflated = new Blob([stringifyJson(toStored(project))]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(deflated).arrayBuffer());
}

/** Rejects where the bytes fail their checksum. */
async function unpack(bytes: Uint8Array): Promise<Result<Project>> {
  const text = await inflate(bytes);
  const json = text.ok ? parseJson(text.value) : text;
  return json.ok ? restore(json.value) : json;
}

async function inflate(bytes: Uint8Array): Promise<Result<string>> {
  const reader = new Blob([bytes as BlobPart]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > LIMITS.fileBytes) {
      await reader.cancel();
      return fail({ message: "This link unpacks to more than 32 MB.", hint: "Ask for a smaller project." });
    }
    chunks.push(next.value);
  }
  return ok(await new Blob(chunks).text());
}
