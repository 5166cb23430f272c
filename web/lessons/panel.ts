import mathCss from "temml/dist/Temml-Local.css";
import { button } from "../dialogs/dialog.ts";
import { make, styleSheet } from "../playground/dom.ts";
import type { Host } from "../playground/host.ts";
import { CATALOGUE } from "./catalogue.ts";
import { showHandIn } from "./hand_in.ts";
import type { Sitting } from "./sitting.ts";
import { StepView } from "./step_view.ts";
import css from "./style.css";

const sheet = styleSheet(mathCss + css);

/** Ways to other lessons. An embedded lesson has none, since its page has chosen it. */
export interface Exits {
  choose(): void;
  /** Null goes back to the playground. */
  go(lesson: string | null): void;
}

export function adoptStyle({ shell: { root } }: Host) {
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}

/** The lesson beside the playground, until its sitting ends. */
export class Panel {
  readonly #host: Host;
  readonly #sitting: Sitting;
  readonly #exits: Exits | undefined;
  readonly #stops: HTMLButtonElement[];
  readonly #body = make("div", { class: "text", role: "group", "aria-label": "Lesson text", tabindex: "0" });
  readonly #previous = button("Previous", () => this.#goTo(this.#sitting.progress.step - 1));
  readonly #next = button("Next", () => this.#goTo(this.#sitting.progress.step + 1));
  #view: StepView | undefined;

  constructor(host: Host, sitting: Sitting, exits?: Exits) {
    this.#host = host;
    this.#sitting = sitting;
    this.#exits = exits;
    const { title, steps } = sitting.lesson;
    this.#stops = steps.map((_, index) => button(String(index + 1), () => this.#goTo(index)));
    const handIn = button("Hand in", () => this.#handIn());
    const again = button("Start again", () => this.#goTo(sitting.progress.step, false));
    const route = make(
      "div",
      { class: "stops", role: "group", "aria-label": "Parts of the lesson" },
      ...this.#stops,
    );
    const panel = make(
      "section",
      { class: "lesson", "aria-label": `Lesson: ${title}` },
      make(
        "div",
        { class: "top" },
        this.#origin(),
        make("h2", {}, title),
        make("div", { class: "line" }, route, handIn),
      ),
      this.#body,
      make("div", { class: "bottom line" }, this.#previous, again, this.#next),
    );
    adoptStyle(host);
    const { aside } = host.shell;
    aside.replaceChildren(panel);
    aside.hidden = false;
    this.#showStep();
    host.refresh();
    sitting.signal.addEventListener("abort", () => panel.remove());
  }

  /** Catches up with the progress. */
  refresh() {
    const { lesson, progress } = this.#sitting;
    for (const [index, { title, exercise }] of lesson.steps.entries()) {
      const isDone = (exercise ? progress.passed[exercise.id] : progress.revealed[index]) === true;
      const state = exercise ? (isDone ? ", solved" : ", exercise") : isDone ? ", read" : "";
      const stop = this.#stops[index];
      stop.title = `${index + 1}. ${title}${state}`;
      stop.setAttribute("aria-label", stop.title);
      stop.setAttribute("aria-current", index === progress.step ? "step" : "false");
      stop.classList.toggle("done", isDone);
    }
    this.#view?.refresh();
  }

  focus() {
    this.#view?.heading.focus({ preventScroll: true });
  }

  #origin(): HTMLElement {
    const { address, isFromLink, progress } = this.#sitting;
    const number = CATALOGUE.findIndex(({ name }) => name === address) + 1;
    const own = number > 0 ? `Lesson ${number} of ${CATALOGUE.length}` : "Lesson";
    const line = make("div", { class: "origin line" });
    line.append(make("span", {}, isFromLink ? `Handed in by ${progress.name.trim() || "someone"}` : own));
    const exits = this.#exits;
    if (exits)
      line.append(
        button("All lessons", exits.choose),
        button("Leave", () => exits.go(null)),
      );
    return line;
  }

  #showStep() {
    const { lesson, progress } = this.#sitting;
    this.#view = new StepView(this.#sitting, () => this.refresh());
    this.#body.replaceChildren(this.#view.element);
    this.#body.scrollTop = 0;
    this.#body.parentElement?.scrollTo(0, 0);
    this.#previous.disabled = progress.step === 0;
    this.#next.textContent = progress.step + 1 < lesson.steps.length ? "Next" : "Finish";
    this.refresh();
  }

  #goTo(index: number, asLeft = true) {
    if (index === this.#sitting.lesson.steps.length) return this.#handIn();
    this.#follow(this.#sitting.goTo(index, { asLeft }));
  }

  #follow(loading: Promise<void>) {
    this.#host.whileBusy(loading).catch((error) => this.#host.fail(error));
    this.#showStep();
    this.focus();
  }

  #handIn() {
    showHandIn(this.#host, this.#sitting, {
      checked: () => this.refresh(),
      forget: () => this.#follow(this.#sitting.forget()),
      go: this.#exits?.go,
    });
  }
}
