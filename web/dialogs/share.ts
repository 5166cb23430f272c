import type { Host } from "../playground/host.ts";
import { button, Dialog, note } from "./dialog.ts";
import { showEmbed } from "./embed.ts";
import { linkTo, localAddressNotes } from "./link.ts";
import { textOutput } from "./output.ts";

export function showShare(host: Host) {
  const dialog = new Dialog(host, "Share");
  const json = host.native.scene();
  const link = linkTo(host, json);
  dialog.body.append(
    ...(link
      ? [
          note("The link holds the data, the settings and the step. Nothing is uploaded."),
          textOutput(dialog, "Link", link),
          ...localAddressNotes(host),
        ]
      : [note("This scene is too long for a link. Save it as a file, which opens like a CSV file.")]),
    textOutput(dialog, "Scene file", json, { file: "scene.json", type: "application/json" }),
  );
  dialog.footer.append(
    button("Embed in a page…", () => {
      dialog.close();
      showEmbed(host);
    }),
  );
}
