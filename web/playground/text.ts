import { LinlabError } from "../core/errors.ts";

/** `name` is the file's, for the message. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const advice = name.endsWith(".json") ? "Save it as UTF-8." : "Save it as CSV UTF-8 and open that file.";
    throw new LinlabError("bad-csv", "", `${name} is not UTF-8 text. ${advice}`);
  }
}
