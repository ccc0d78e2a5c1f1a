import { afterAll, expect, test, vi } from "vitest";
import { planWith } from "../../support/plans.ts";

const entries = new Map<string, string>();
const ignore = () => {};
const element = { setAttribute: ignore, append: ignore, attachShadow: () => element };
const browser = {
  localStorage: {
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, text) => entries.set(key, text),
    removeItem: (key) => entries.delete(key),
  },
  BroadcastChannel: class {},
  addEventListener: ignore,
  document: { createElement: () => element, body: element },
  history: { replaceState: ignore },
  location: { hash: "" },
  navigator: { userAgent: "" },
};
for (const [name, value] of Object.entries(browser)) vi.stubGlobal(name, value);
afterAll(() => void vi.unstubAllGlobals());

const { deletePlan, MOST_PLANS, savePlan } = await import("../../../src/web/storage/plans.ts");

const storedIds = () => JSON.parse(entries.get("upcard:plans")).plans.map(({ id }) => id);
const reversed = (fields) => Object.fromEntries(Object.entries(fields).reverse());

test("an equal plan keeps its id, a bad one is refused, and none is dropped to make room", () => {
  const plan = planWith();
  const id = savePlan(plan);
  expect(savePlan(reversed({ ...plan, rules: reversed(plan.rules), leaveBelow: undefined }))).toBe(id);
  expect(() => savePlan({ ...plan, min: 0 })).toThrow(/Cannot read the plan at min/);
  expect(() => savePlan({ ...plan, count: { tags: [1, -1] } })).toThrow(/tags/);
  expect(storedIds()).toEqual([id]);

  const others = Array.from({ length: MOST_PLANS }, (_, place) => savePlan({ ...plan, min: place + 1 }));
  expect(storedIds()).toEqual([id, ...others.slice(0, -1)].reverse());
  deletePlan(id);
  savePlan({ ...plan, min: MOST_PLANS });
  expect(storedIds()).toEqual(others.reverse());
});
