import { make } from "../playground/dom.ts";
import type { Host } from "../playground/host.ts";
import { button, Dialog, field, row, select } from "./dialog.ts";
import { saveFile, textOutput } from "./output.ts";
import { textExports } from "./text_export.ts";

/** In CSS pixels: at the width of a slide, the type is then large enough for a hall. */
const [WIDTH, HEIGHT] = [720, 480];
const PNG_RATIO = 3;

async function toPng(image: HTMLImageElement): Promise<Blob> {
  await image.decode();
  const canvas = new OffscreenCanvas(WIDTH * PNG_RATIO, HEIGHT * PNG_RATIO);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}

function figureExport(dialog: Dialog, { native }: Host, id: string, title: string): HTMLElement[] {
  const svg = native.svg(id, WIDTH, HEIGHT);
  const type = "image/svg+xml";
  const image = make("img", { alt: title, width: String(WIDTH), height: String(HEIGHT) });
  image.src = URL.createObjectURL(new Blob([svg], { type }));
  dialog.signal.addEventListener("abort", () => URL.revokeObjectURL(image.src));
  const output = textOutput(dialog, "SVG", svg, { file: `${id}.svg`, type, rows: 2 });
  const copyPng = async () => {
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": toPng(image) })]);
      dialog.say("Copied.");
    } catch {
      dialog.say(
        "This page may not use the clipboard. Copy the picture from its own menu, with a right click.",
      );
    }
  };
  const savePng = async () => saveFile(`${id}.png`, await toPng(image));
  output.lastElementChild?.append(
    button("Copy PNG", copyPng),
    button("Save PNG", () => dialog.attempt(savePng)),
  );
  return [image, output];
}

export function showExport(host: Host) {
  const dialog = new Dialog(host, "Export");
  const titles: Record<string, string> = JSON.parse(host.native.figures());
  const exports = Object.entries(titles).map(([id, title]): [() => HTMLElement[], string] => [
    () => figureExport(dialog, host, id, title),
    `Figure: ${title}`,
  ]);
  exports.push(...textExports(dialog, host));

  const result = make("div", { class: "stack" });
  const show = (content: () => HTMLElement[]) => dialog.attempt(() => result.replaceChildren(...content()));
  dialog.body.append(row(field("What to export", select(exports, exports[0][0], show))), result);
  show(exports[0][0]);
}
