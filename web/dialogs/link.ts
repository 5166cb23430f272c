import type { Host } from "../playground/host.ts";
import { note } from "./dialog.ts";

/** Mail programs and course systems cut or refuse much longer addresses. */
export const LONGEST_LINK = 32_000;

/** Null if the scene is too long for a link. */
export function linkTo({ module, pageUrl }: Host, json: string): string | null {
  const link = json.length <= LONGEST_LINK ? module.toLink({ json }, pageUrl) : null;
  return link && link.length <= LONGEST_LINK ? link : null;
}

/** A warning, where the playground's address would mean nothing to anyone else. */
export function localAddressNotes({ pageUrl }: Host): HTMLElement[] {
  const { protocol, hostname } = new URL(pageUrl);
  if (protocol.startsWith("http") && !["127.0.0.1", "localhost"].includes(hostname)) return [];
  return [
    note(
      "This address works only on this computer. For others, put Linlab on a web server and share from there.",
    ),
  ];
}
