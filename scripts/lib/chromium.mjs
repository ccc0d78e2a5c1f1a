import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { apt, onPath } from "./machine.mjs";
import { fail, run, runTool, say } from "./run.mjs";

const aptInstall = "sudo apt-get update && sudo apt-get install -y chromium chromium-headless-shell";
const playwrightInstall = "npx playwright-core install --with-deps --no-shell chromium";

function usualPlaces() {
  if (process.platform === "darwin") {
    return ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
      ["Chromium", "Google Chrome"].map((app) => join(folder, `${app}.app/Contents/MacOS/${app}`)),
    );
  }
  if (process.platform === "win32") {
    const programs = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
    return ["LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)"].flatMap((variable) => {
      const folder = process.env[variable];
      return folder ? programs.map((program) => join(folder, program)) : [];
    });
  }
  return ["/usr/bin/chromium", "/opt/google/chrome/chrome"];
}

/**
 * Ubuntu's `chromium-browser` can be a stub that only says to install a snap. On Windows,
 * asking for the version would open a window.
 * @param {string} path
 */
function isBrowser(path) {
  return existsSync(path) && (process.platform === "win32" || run(path, ["--version"], { stdio: "ignore" }));
}

/** The path of a Chromium: from CHROMIUM_PATH, the PATH, the usual places or Playwright's download. */
export async function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) return isBrowser(chosen) ? chosen : undefined;
  const { chromium } = await import("playwright-core");
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return [...names.flatMap(onPath), ...usualPlaces(), chromium.executablePath()].find(isBrowser);
}

/** Chromium without its windows and toolbars, which opens a page for a third of the processor time. */
export function findHeadlessShell() {
  return process.env.CHROMIUM_PATH ? undefined : onPath("chromium-headless-shell").find(isBrowser);
}

/** Ubuntu has apt too, but no Chromium in it. */
function isDebian() {
  return existsSync("/etc/debian_version") && !existsSync("/etc/dpkg/origins/ubuntu");
}

/** What to tell someone for whom `findChromium` found nothing. */
export function chromiumAdvice() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) return `CHROMIUM_PATH is "${chosen}", which is not a working browser. Correct it or unset it.`;
  const command = isDebian() ? aptInstall : playwrightInstall;
  return `The browser tests need Chromium. Set CHROMIUM_PATH to one, or install it with: ${command}`;
}

/** The tests need a whole Chromium. They also use the headless shell if it is there, but pass without it. */
export async function ensureChromium() {
  const isChosen = Boolean(process.env.CHROMIUM_PATH);
  const missing = [];
  if (!(await findChromium())) missing.push("chromium");
  if (!findHeadlessShell()) missing.push("chromium-headless-shell");

  if (missing.length > 0 && !isChosen && isDebian()) {
    say(`Installing Debian's ${missing.join(" and ")} for the browser tests.`);
    // One unreachable source fails the update, yet the install may still work.
    apt("update");
    for (const name of missing) apt("install", "-y", name);
  }
  if (await findChromium()) return;
  if (isChosen) fail(chromiumAdvice());
  say("Downloading Playwright's Chromium for the browser tests.");
  runTool("playwright-core", ["install", "--no-shell", "chromium"]);
  if (!(await findChromium())) fail(chromiumAdvice());
}
