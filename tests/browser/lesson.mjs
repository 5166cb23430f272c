// Drives a lesson as a student does.
import { expect, Playground } from "./playground.mjs";

export class Lesson extends Playground {
  static async open(page, address) {
    await page.goto(address);
    const lesson = new Lesson(page);
    await lesson.settled();
    return lesson;
  }

  get panel() {
    return this.element.getByRole("region", { name: /^Lesson: / });
  }

  get heading() {
    return this.panel.getByRole("heading", { level: 3 });
  }

  /** The round button of the step of this number, from 1. */
  stop(number) {
    return this.panel.getByRole("button", { name: new RegExp(`^${number}\\. `) });
  }

  async goTo(number) {
    await this.stop(number).click();
    await this.settled();
  }

  /** Presses Check, and returns the verdict with its hint. */
  async check() {
    await this.press("Check");
    const feedback = this.panel.getByRole("status");
    await expect(feedback).not.toContainText("Checking");
    return (await feedback.textContent()).trim();
  }

  /** Returns the link. */
  async handIn(name) {
    await this.press("Hand in");
    await this.control("textbox", "Your name").fill(name);
    const link = await this.control("textbox", "Link").inputValue();
    await this.press("Close");
    return link;
  }

  /** Types new values into the table of points: {"Point 1, x1": 2}. */
  async editPoints(cells) {
    await this.press("Table…");
    for (const [name, value] of Object.entries(cells)) {
      const cell = this.element.getByRole("dialog").getByLabel(name, { exact: true });
      await cell.fill(String(value));
      await cell.press("Enter");
    }
    await this.press("Close");
  }
}
