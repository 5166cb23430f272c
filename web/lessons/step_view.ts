import { button } from "../dialogs/dialog.ts";
import { make } from "../playground/dom.ts";
import type { Mark, Prediction } from "./lesson.ts";
import { inline, paragraphs } from "./prose.ts";
import type { Sitting } from "./sitting.ts";

/** A student who has failed this often may read the explanation, which gives the answer away. */
const ATTEMPTS_BEFORE_WHY = 3;

function block(kind: string, title: string, ...children: (Node | string)[]): HTMLElement {
  return make("div", { class: `block ${kind}` }, make("h4", {}, title), ...children);
}

function inWords(found: unknown): string {
  if (typeof found !== "number") return String(found ?? "undefined");
  const notation = found !== 0 && Math.abs(Math.log10(Math.abs(found))) > 6 ? "scientific" : "standard";
  const maximumSignificantDigits = Number.isInteger(found) && notation === "standard" ? 7 : 4;
  return found.toLocaleString("en", { notation, maximumSignificantDigits }).replaceAll("-", "−");
}

/** One step's text: read, predict, try, solve, and then read why. */
export class StepView {
  readonly heading = make("h3", { tabindex: "-1" });
  readonly element = make("div", { class: "step" });
  readonly #sitting: Sitting;
  readonly #index: number;
  readonly #changed: () => void;
  readonly #choices = make("fieldset");
  readonly #feedback = make("p", { role: "status", class: "feedback" });
  readonly #why = make("div", { tabindex: "-1" });
  #failures = 0;

  /** `changed` is called when the student has made progress. */
  constructor(sitting: Sitting, changed: () => void) {
    this.#sitting = sitting;
    this.#index = sitting.progress.step;
    this.#changed = changed;
    const { step } = sitting;
    this.heading.append(...inline(step.title));
    this.element.append(this.heading, ...paragraphs(step.text));
    if (step.predict) this.element.append(this.#prediction(step.predict));
    if (step.try) this.element.append(block("try", "Try", ...paragraphs(step.try)));
    if (step.exercise) this.element.append(this.#exercise(step.exercise.task));
    this.element.append(this.#why);
    this.refresh();
  }

  /** Catches up with the progress. */
  refresh() {
    const { lesson, progress } = this.#sitting;
    const { exercise, predict, why } = lesson.steps[this.#index];
    const isSolved = exercise !== undefined && progress.passed[exercise.id] === true;
    if (isSolved && !this.#feedback.hasChildNodes()) this.#say("right", "Solved.", "Your answer is kept.");
    if (!why && !predict) return;
    if (isSolved || progress.revealed[this.#index]) {
      this.#choices.disabled = true;
      this.#why.replaceChildren(block("why", "Why", ...this.#verdict(predict), ...paragraphs(why)));
    } else if (!exercise || this.#failures >= ATTEMPTS_BEFORE_WHY) {
      this.#why.replaceChildren(button("Show why", () => this.#reveal(), { primary: !exercise }));
    }
  }

  #prediction({ question, choices }: Prediction): HTMLElement {
    const { progress } = this.#sitting;
    const options = choices.map((choice, index) => {
      const radio = make("input", { type: "radio", name: "prediction" });
      radio.checked = progress.predictions[this.#index] === index;
      radio.addEventListener("change", () => {
        progress.predictions[this.#index] = index;
        this.#sitting.save();
      });
      // Browsers leave formulas out of a label's name.
      const text = make("span", {}, ...inline(choice));
      radio.setAttribute("aria-label", text.textContent.normalize("NFKC"));
      return make("label", {}, radio, text);
    });
    this.#choices.append(make("legend", {}, ...inline(question)), ...options);
    return block("predict", "Predict", this.#choices);
  }

  #verdict(predict?: Prediction): HTMLElement[] {
    if (!predict) return [];
    const chosen = this.#sitting.progress.predictions[this.#index];
    if (chosen === predict.answer)
      return [make("p", { class: "right" }, make("strong", {}, "You predicted it."))];
    const opening = chosen === undefined ? "The answer: " : "Not what you predicted. The answer: ";
    return [make("p", {}, make("strong", {}, opening), ...inline(predict.choices[predict.answer]))];
  }

  #reveal() {
    this.#sitting.progress.revealed[this.#index] = true;
    this.#sitting.save();
    this.#changed();
    this.#why.focus({ preventScroll: true });
    this.#scrollTo(this.#why);
  }

  #exercise(task: string): HTMLElement {
    const check = button("Check", () => this.#check(), { primary: true });
    return block("exercise", "Exercise", ...paragraphs(task), check, this.#feedback);
  }

  async #check() {
    if (this.#feedback.classList.contains("checking")) return;
    this.#say("checking", "Checking…");
    try {
      this.#show(await this.#sitting.check());
    } catch (error) {
      this.#say("wrong", "This could not be checked.", (error as Error).message);
    }
    this.#changed();
    this.#scrollTo(this.#feedback);
  }

  #show(mark?: Mark) {
    if (!mark) return this.#say("", "");
    if (mark.passed) return this.#say("right", "Solved.");
    this.#failures += 1;
    const hint = inline(mark.hint, (plain) => plain.replaceAll("{value}", () => inWords(mark.found)));
    const id = this.#sitting.lesson.steps[this.#index].exercise?.id ?? "";
    const comfort = this.#sitting.progress.passed[id] === true ? " Your earlier answer is kept." : "";
    this.#say("wrong", "Not yet.", mark.fault, ...hint, comfort);
  }

  #say(tone: string, verdict: string, ...details: (Node | string)[]) {
    this.#feedback.className = `feedback ${tone}`;
    this.#feedback.replaceChildren(make("strong", {}, verdict), " ", ...details);
  }

  /** Within the panel only: `scrollIntoView` would move the page around it too. */
  #scrollTo(target: HTMLElement) {
    const boxes = [this.element.closest(".text"), this.element.closest(".lesson")];
    const box = boxes.find((each) => each && each.scrollHeight > each.clientHeight);
    if (!box) return;
    const hidden = this.element.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom;
    const room = target.getBoundingClientRect().top - box.getBoundingClientRect().top - 56;
    box.scrollTop += Math.max(0, Math.min(hidden, room));
  }
}
