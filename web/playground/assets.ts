import { LinlabError } from "../core/errors.ts";

const script = document.currentScript as HTMLScriptElement | null;

/** The offline file carries every asset as a data URL. */
const embedded: Record<string, string> = JSON.parse(
  document.getElementById("linlab-assets")?.textContent ?? "{}",
);

/** The address of a file of dist/, wherever that folder is served. */
export function assetUrl(name: string): string {
  return embedded[name] ?? new URL(name, script?.src || document.baseURI).href;
}

export async function fetchBytes(url: string): Promise<Uint8Array<ArrayBuffer>> {
  let cause = "Check the address; a server of another origin must allow the request (CORS).";
  try {
    const response = await fetch(url);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    cause = `The server answered ${response.status}.`;
  } catch {
    // Browsers do not tell a script why a request failed.
  }
  throw new LinlabError("load-failed", "", `${url} could not be loaded. ${cause}`);
}
