// Small screens, languages, and what a screen reader is given.

import { readdir, readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import type * as Axe from "axe-core";
import { test } from "./support";

declare const axe: typeof Axe;

const TABS = ["recursion", "search", "check", "graph"];

test("the status line and the buttons are on the first screen", async ({ app, page }) => {
  for (const [width, height] of [
    [844, 340],
    [375, 553],
  ] as const) {
    await page.setViewportSize({ width, height });
    for (const link of ["discs=5", "discs=6&to=colors&lang=el"]) {
      await app.open(`v=1&${link}`);
      for (const id of ["board", "status", "undo", "solve"]) {
        await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 0.99 });
      }
    }
  }
});

test("nothing is wider than a narrow screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const link of [
    "discs=3&lang=el",
    "discs=64&lang=ko",
    `discs=2&pegs=${"W".repeat(40)},b,c`,
    "discs=1&pegs=10",
    `discs=1&moves=${"abba".repeat(500)}`,
  ]) {
    await app.open(`v=1&${link}`);
    await expect(page.locator("#left")).toHaveText(/\d/);
    const sticksOut = (parts: Element[]): string[] =>
      parts.flatMap((part) => {
        const range = document.createRange();
        range.selectNodeContents(part);
        const { left, right } = range.getBoundingClientRect();
        return left < 12 || right > 308 ? [part.textContent] : [];
      });
    expect(
      await page.locator(".peg-name, #wasted:not(:empty), .actions").evaluateAll(sticksOut),
    ).toEqual([]);
    for (const tab of TABS) {
      await page.locator(`#tab-${tab}`).click();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        320,
      );
    }
  }
});

test("the language is switched, and links keep it", async ({ app, page }) => {
  await app.open("v=1&discs=2&moves=ab");
  await page.getByLabel("Language", { exact: true }).selectOption({ label: "한국어" });
  await expect(page.locator("#summary")).toContainText("원판");
  await expect.poll(() => page.url()).toMatch(/moves=ab&lang=ko$/);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await app.expectBoard("2|1|");
});

test("the page follows the first of the browser's languages that it has", async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["fr", "zh-TW", "en"] }),
  );
  await app.open("v=1&discs=2");
  await expect(page.locator("h1")).toHaveText("河內塔");
});

test("every key that the page names is in the catalogue", async () => {
  const read = (path: string): Promise<string> => readFile(new URL(path, import.meta.url), "utf8");
  const catalogue = await read("../../crates/puzzle/src/language/en.ftl");
  const files = await readdir(new URL("../src", import.meta.url), { recursive: true });
  const sources = await Promise.all(
    files.filter((file) => /\.(ts|html)$/.test(file)).map((file) => read(`../src/${file}`)),
  );
  const named =
    /(?:data-(?:say|title|aria-label|placeholder)="|(?:say|counted)\("|"(?=page-))([a-z-]+)"/g;
  const keys = [...sources.join().matchAll(named)].map(([, key]) => key);
  expect(keys.length).toBeGreaterThan(100);
  expect(keys.filter((key) => !catalogue.includes(`\n${key} =`))).toEqual([]);
});

test("an accessibility check finds nothing on any screen, light or dark", async ({ app, page }) => {
  const source = await readFile("node_modules/axe-core/axe.min.js", "utf8");
  const faults = (): Promise<string[]> =>
    page.evaluate(async () => {
      const { violations } = await axe.run({ preload: false });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    });
  await app.open("v=1&discs=3&moves=ac");
  await page.evaluate(source);
  for (const _ of ["one theme", "the other"]) {
    for (const tab of TABS) {
      await page.locator(`#tab-${tab}`).click();
      if (tab === "search") await app.button("Step").click();
      expect(await faults()).toEqual([]);
    }
    for (const dialog of ["setup", "share", "help"]) {
      await page.locator(`#open-${dialog}`).click();
      expect(await faults()).toEqual([]);
      await page.keyboard.press("Escape");
    }
    await page.locator("#theme").click();
  }
});
