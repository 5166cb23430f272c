import { make, styleSheet } from "./dom.ts";
import { heightWithLesson, reservedHeight } from "./height.ts";
import css from "./style.css";

const sheet = styleSheet(css);

/** An element's shadow tree, and the choices of look that outlive a scene. */
export class Shell {
  readonly element: HTMLElement;
  readonly root: ShadowRoot;
  /** The only thing in the flow: it gives the element its height, unless the page has set one. */
  readonly spacer = make("div", { class: "spacer" });
  readonly canvas = make("canvas", { "aria-hidden": "true" });
  /** The real controls and text, transparent over the drawn ones. */
  readonly mirror = make("div", { class: "mirror" });
  readonly stage = make(
    "div",
    { class: "stage", role: "group", "aria-label": "Linlab playground", tabindex: "-1", "data-busy": "" },
    this.canvas,
    this.mirror,
  );
  readonly viewport = make("div", { class: "viewport" }, this.stage);
  /** Room for a lesson, beside the playground or above it. */
  readonly aside = make("div", { class: "aside", hidden: "" });
  readonly speech = make("div", { class: "speech", role: "status" });
  readonly frame = make("div", { class: "frame" }, this.aside, this.viewport, this.speech);

  /** The user's own choice, which goes before the attribute `theme`. Empty: none. */
  theme = "";
  largeType = false;

  constructor(element: HTMLElement) {
    this.element = element;
    this.root = element.attachShadow({ mode: "open" });
    this.root.adoptedStyleSheets = [sheet];
    this.root.append(this.spacer, this.frame);
  }

  /** Whether this is the playground of index.html, which has the document to itself. The attribute is private. */
  get isPage(): boolean {
    return this.element.hasAttribute("data-whole-page");
  }

  /** Gives the shadow tree the theme and the type size, and returns whether it is dark. */
  applyLook(): boolean {
    const theme = this.theme || this.element.getAttribute("theme");
    const dark =
      theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
    this.frame.classList.toggle("dark", dark);
    this.frame.classList.toggle("large", this.largeType);
    return dark;
  }

  /** Keeps room for a playground that is still loading, whose scene hides these parts. */
  reserve(hidden: string[]) {
    const width = this.element.clientWidth;
    const height = this.element.getAttribute("lesson")
      ? heightWithLesson(width)
      : reservedHeight(width, hidden);
    this.spacer.style.height = `${height}px`;
  }

  /** Says why there is no playground; without a message, stops saying so. */
  showFailure(message?: string) {
    this.stage.querySelector(".failure")?.remove();
    if (!message) return;
    this.stage.append(make("p", { class: "failure", role: "alert" }, message));
    this.stage.removeAttribute("data-busy");
    this.spacer.style.height = "240px";
  }
}
