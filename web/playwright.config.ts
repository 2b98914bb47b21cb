import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The browser in CHROMIUM, or else one on the PATH, or else Playwright's own. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return process.env.CHROMIUM ?? folders.map((folder) => join(folder, "chromium")).find(existsSync);
}

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  // A test that passes only when tried again is still reported, as flaky.
  retries: process.env.CI ? 1 : 0,
  // Nothing here is a test of speed, and a busy machine should not fail it.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
