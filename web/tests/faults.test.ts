/** Offline play, updates, and failures of the network, the storage and the graphics. */

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";

import { BrowserFixture, makeLevelCode, waitUntil, type GameTab } from "./browser_fixture.ts";

const fixture = new BrowserFixture();
afterEach(() => fixture.finishTest());
after(() => fixture.close());

/** Chromium logs each failed request as an error. */
function discardNetworkErrors(tab: GameTab): void {
  const otherErrors = tab.errors.filter((error) => !error.startsWith("Failed to load resource"));
  tab.errors.splice(0, Infinity, ...otherErrors);
}

void test("the game is installable, plays offline, and keeps its saves in an update", async () => {
  const profile = await fixture.createProfile({ serviceWorkers: "allow" });
  const visit = await fixture.openGame(profile);
  await visit.page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await profile.newCDPSession(visit.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await visit.page.close();

  fixture.failingUrls = /./;
  await profile.setOffline(true);
  const tab = await fixture.openGame(profile, `#${makeLevelCode("goal = 2", "space")}`);
  await tab.winByKeys();
  await tab.waitForLine("screen win");

  const newSite = join(fixture.temporaryDirectory, "site");
  cpSync(fixture.siteDirectory, newSite, { recursive: true });
  const pagePath = join(newSite, "index.html");
  writeFileSync(pagePath, readFileSync(pagePath, "utf8").replace("<title>", "<title>New "));
  fixture.siteDirectory = newSite;
  fixture.failingUrls = undefined;
  await profile.setOffline(false);
  await tab.reloadPage();
  assert.equal(await tab.page.title(), "New Mobyrinth");
  assert.match(await tab.readStoredFiles("progress.ini"), / = 0 \d+/);
});

void test("a failed download is reported and retried", async () => {
  const tab = await fixture.createTab(await fixture.createProfile({ locale: "ja" }));
  fixture.failingUrls = /\.bin$/;
  await tab.page.goto(fixture.getGameUrl());
  const notice = tab.page.getByText("ダウンロードに失敗しました");
  await notice.waitFor();
  fixture.failingUrls = undefined;
  await tab.waitForFirstFrame();
  assert.equal(await notice.count(), 0);
  discardNetworkErrors(tab);
});

void test("a browser without WebGL 2 gets a sentence", async () => {
  const tab = await fixture.createTab(await fixture.createProfile());
  await tab.page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await tab.page.goto(fixture.getGameUrl());
  await tab.page.getByText("Mobyrinth needs WebGL 2").waitFor();
});

void test("a link that was cut short shows an error over the title", async () => {
  const tab = await fixture.openGame(
    await fixture.createProfile(),
    `#${makeLevelCode("goal = 2").slice(0, -3)}`,
  );
  await tab.waitForLine("notice");
  assert.ok(tab.lines.includes("screen title"));
  assert.ok(tab.errors.splice(0).every((error) => error.includes("link")));
});

void test("the game recovers from a lost context", async () => {
  const tab = await fixture.openGame(
    await fixture.createProfile(),
    `#${makeLevelCode("goal = 2")}`,
  );
  const extension = await tab.page.evaluateHandle(() =>
    document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
  );
  await extension.evaluate((handle) => handle?.loseContext());
  const notice = tab.page.getByText("The graphics were interrupted");
  await notice.waitFor();
  await extension.evaluate((handle) => handle?.restoreContext());
  await notice.waitFor({ state: "detached" });
  await tab.waitForLine("screen pause");
  await tab.repeatUntilLine("screen play", () => tab.pressKeys("Escape"));
  const MIN_SCENE_PNG_BYTES = 30_000; // a blank canvas compresses to 2 kB
  await waitUntil(
    "the scene",
    async () => (await tab.page.screenshot()).length > MIN_SCENE_PNG_BYTES,
  );
});

void test("denied storage is reported, and the game still plays", async () => {
  const profile = await fixture.createProfile();
  await profile.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  const tab = await fixture.openGame(profile, `#${makeLevelCode("goal = 2")}`);
  await tab.page.getByText("does not allow saving").waitFor();
  await tab.winByKeys();
});

void test("full storage is reported", async () => {
  const tab = await fixture.openGame(
    await fixture.createProfile(),
    `#${makeLevelCode("goal = 2")}`,
  );
  await tab.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler-${size}`, "x".repeat(size));
      } catch {
        // A smaller item may still fit.
      }
    }
  });
  await tab.winByKeys();
  await tab.page.getByText("storage is full").waitFor();
  await tab.waitForLine("screen win");
  assert.ok(tab.errors.splice(0).every((error) => /space|full/i.test(error)));
});
