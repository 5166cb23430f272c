import { LinlabError } from "../core/errors.ts";

/** The text of a scene or lesson file. `name` is the file's, for the message. */
export function decodeJson(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new LinlabError("bad-json", "", `${name} is not UTF-8 text. Save it as UTF-8.`);
  }
}
