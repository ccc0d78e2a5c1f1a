import type { Page } from "playwright-core";

/** The texts of an SVG file that overlap another, or leave its page. */
export const clashingTexts = (page: Page, svg: string): Promise<string[]> =>
  page.evaluate((markup) => {
    const drawing = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
    document.body.append(drawing);
    const sheet = drawing.getBoundingClientRect();
    const texts = [...drawing.querySelectorAll("text")].map((text) => ({
      words: text.textContent,
      box: text.getBoundingClientRect(),
    }));
    drawing.remove();
    return texts
      .filter(
        ({ box: a }) =>
          a.right > sheet.right ||
          a.bottom > sheet.bottom ||
          texts.some(
            ({ box: b }) =>
              a !== b && a.left < b.right && b.left < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom,
          ),
      )
      .map(({ words }) => words);
  }, svg);
