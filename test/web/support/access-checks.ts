import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";

const LEAST_TARGET = 44;

/** Links within a sentence are exempt, as they are in WCAG. A hidden input is pressed through its label. */
const smallTargets = (page: Page): Promise<string[]> =>
  page.locator("a, button, input, select, textarea, summary").evaluateAll(
    (controls, least) =>
      controls.flatMap((control) => {
        const inSentence = control.matches("p a") && getComputedStyle(control).display === "inline";
        if (inSentence || !control.checkVisibility()) return [];
        const { offsetWidth: width, offsetHeight: height } =
          control.closest("label") ?? (control as HTMLElement);
        return Math.min(width, height) < least
          ? [`${width}×${height}: ${control.outerHTML.slice(0, 120)}`]
          : [];
      }),
    LEAST_TARGET,
  );

/** Axe's violations, and the controls too small for a thumb. */
export async function accessFaults(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
  );
  return [...found, ...(await smallTargets(page))];
}

/** Records each line as it enters the live region. Give it to `visit` as `prepare`. */
export const listen = (page: Page) =>
  page.addInitScript(() => {
    const attach = Element.prototype.attachShadow;
    globalThis.heard = [];
    Element.prototype.attachShadow = function (options) {
      const root = attach.call(this, options);
      new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes)
          if (target.ariaLive === "polite")
            globalThis.heard.push(...[...addedNodes].map((line) => line.textContent));
      }).observe(root, { childList: true, subtree: true });
      return root;
    };
  });

/** What has been announced since the last call. */
export const heard = (page: Page): Promise<string[]> => page.evaluate(() => globalThis.heard.splice(0));

export const focused = (page: Page): Promise<string | undefined> =>
  page.evaluate(() => `${document.activeElement?.localName} ${document.activeElement?.textContent?.trim()}`);
