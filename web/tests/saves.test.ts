/** Files that leave the browser as downloads, and come in by picker or drop. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";

import { BrowserFixture, makeLevelCode, waitUntil, type GameTab } from "./browser_fixture.ts";

const fixture = new BrowserFixture();
afterEach(() => fixture.finishTest());
after(() => fixture.close());

/** The title's menu has one column in portrait. */
const PORTRAIT = { viewport: { width: 240, height: 400 } };

function getFocusLabel(tab: GameTab): string {
  return tab.lines.findLast((line) => line.startsWith("focus "))?.slice("focus ".length) ?? "";
}

/** Moves the focus to the widget `label`, and activates it. Export and Import share a row. */
async function activateWidget(tab: GameTab, label: string): Promise<void> {
  const rowKeys = new Map([
    ["Export saves", "ArrowRight"],
    ["Import saves", "ArrowLeft"],
  ]);
  await waitUntil(`the focus on ${label}`, async () => {
    await tab.pressKeys(rowKeys.get(getFocusLabel(tab)) ?? "ArrowDown");
    return getFocusLabel(tab) === label;
  });
  await tab.pressKeys("Enter");
}

async function openSettings(tab: GameTab): Promise<void> {
  await tab.page.goto(fixture.getGameUrl());
  await tab.waitForFirstFrame();
  await activateWidget(tab, "Settings");
  await tab.waitForLine("screen settings");
}

void test("exported saves merge into another profile", async () => {
  const source = await fixture.openGame(
    await fixture.createProfile(PORTRAIT),
    `#${makeLevelCode("goal = 2")}`,
  );
  await source.winByKeys();
  await source.waitForLine("screen win");
  await openSettings(source);
  const download = source.page.waitForEvent("download");
  await activateWidget(source, "Export saves");
  const path = join(fixture.temporaryDirectory, (await download).suggestedFilename());
  await (await download).saveAs(path);
  const expected = await source.readStoredFiles("replays/");
  await source.page.close();

  const destination = await fixture.createTab(await fixture.createProfile(PORTRAIT));
  await openSettings(destination);
  const picker = destination.page.waitForEvent("filechooser");
  await activateWidget(destination, "Import saves");
  await (await picker).setFiles(path);
  await destination.waitForLine("saves imported records=1 files=1");
  assert.equal(await destination.readStoredFiles("replays/"), expected);
});

void test("a dropped level opens, and is kept", async () => {
  const level = "[level]\nname = 落とした\n[objects]\ngoal = 2\n";
  const tab = await fixture.openGame(await fixture.createProfile());
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "迷路.ini"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, level);
  await tab.waitForLine("screen play");
  assert.equal(await tab.readStoredFiles("levels/迷路.ini"), level);
});
