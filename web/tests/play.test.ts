/** Playing and editing in a browser. */

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import {
  BrowserFixture,
  makeLevelCode,
  PHONE,
  runNativeProgram,
  waitUntil,
} from "./browser_fixture.ts";

const MAX_INITIAL_BYTES = 3_000_000;
const WIN_RECORD = /^[0-9a-f]{16} = 0 \d+$/gm;

const fixture = new BrowserFixture();
afterEach(() => fixture.finishTest());
after(() => fixture.close());

void test("the title needs at most 3 MB, and sound starts after the first gesture", async () => {
  const tab = await fixture.createTab(await fixture.createProfile());
  await tab.page.addInitScript(() => {
    AudioBufferSourceNode.prototype.start = () => console.log("audio block");
  });
  await tab.page.goto(fixture.getGameUrl());
  await tab.waitForLine("drawn");
  assert.equal(tab.lines.includes("audio block"), false);
  const byteCount = await tab.page.evaluate(() => {
    const firstFrameMs = performance.getEntriesByName("first-frame")[0]?.startTime ?? 0;
    return performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .filter((entry) => entry.startTime < firstFrameMs)
      .reduce((sum, entry) => sum + entry.encodedBodySize, 0);
  });
  assert.ok(byteCount > 0 && byteCount <= MAX_INITIAL_BYTES, `${byteCount} bytes`);
  await tab.pressKeys("ArrowDown");
  await tab.waitForLine("audio block");
});

void test("wins by keys in two tabs both survive a reload", async () => {
  const profile = await fixture.createProfile();
  const first = await fixture.openGame(profile, `#${makeLevelCode("goal = 2")}`);
  await first.pressKeys("Escape");
  const second = await fixture.openGame(profile, `#${makeLevelCode("goal = 3", "night")}`);
  await second.winByKeys();
  await second.waitForLine("screen win");
  await second.page.close();
  await first.repeatUntilLine("screen play", () => first.pressKeys("Escape"));
  await first.winByKeys();
  await first.waitForLine("screen win");
  await first.reloadPage();
  assert.equal((await first.readStoredFiles("progress.ini")).match(WIN_RECORD)?.length, 2);
});

void test("a level is won by touch, at one pixel per device pixel", async () => {
  const profile = await fixture.createProfile({ ...PHONE, deviceScaleFactor: 1.5 });
  const tab = await fixture.openGame(profile, `#${makeLevelCode("goal = 2")}`);
  const size = await tab.page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    return [canvas?.width, canvas?.height];
  });
  assert.deepEqual(size, [540, 960]);
  const rightButton = [110, 555] as const;
  await tab.repeatUntilLine("event win", () => tab.page.touchscreen.tap(...rightButton));
});

void test("a level with input-method text opens from its link in a fresh profile", async () => {
  const profile = await fixture.createProfile();
  const editor = await fixture.openGame(profile, "&edit");
  await editor.pressKeys("ArrowRight", "ArrowRight", "Enter");
  await editor.waitForLine("editor objects 1");
  await editor.pressKeys("Escape", "Enter");
  await editor.waitForLine("typing");
  const session = await profile.newCDPSession(editor.page);
  await session.send("Input.imeSetComposition", {
    text: "うず",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await session.send("Input.insertText", { text: "渦" });
  await editor.pressKeys("x", "y", "Backspace", "Tab", "Escape");
  await editor.repeatUntilLine("screen editor", () => editor.pressKeys("Escape"));
  await editor.pressKeys("Control+c");
  const link = await editor.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${fixture.siteUrl}index.html#mb1.`), link);
  assert.match(runNativeProgram("mobyrinth-cli", ["show", "-"], link), /渦x/);

  await waitUntil("the recovery copy", async () =>
    (await editor.readStoredFiles("recovery/")).includes("渦x"),
  );
  const otherTab = await fixture.openGame(profile);
  assert.equal(otherTab.lines.includes("screen editor recovery"), false);
  const crash = editor.page.waitForEvent("crash");
  session.send("Page.crash").catch(() => undefined); // a crashed page sends no reply
  await crash;
  await otherTab.reloadPage();
  await otherTab.waitForLine("screen editor recovery");
  await profile.close();

  const player = await fixture.openGame(await fixture.createProfile(), new URL(link).hash);
  await player.winByKeys();
});

void test("the generator and the hint solver run without threads", async () => {
  const tab = await fixture.openGame(await fixture.createProfile(), "&seed=1&throws=2");
  await tab.waitForLine("screen play");
  await tab.repeatUntilLine("hint", () => tab.pressKeys("h"));
});

void test("a gamepad plays", async () => {
  const tab = await fixture.openGame(
    await fixture.createProfile(),
    `#${makeLevelCode("goal = 2")}`,
  );
  await tab.page.evaluate(() => {
    const DPAD_RIGHT = 15;
    const getGamepad = () => {
      const isPressed = performance.now() % 1500 > 500;
      const buttons = Array.from({ length: 17 }, (_, index) => ({
        pressed: isPressed && index === DPAD_RIGHT,
        value: Number(isPressed && index === DPAD_RIGHT),
      }));
      return {
        id: "Test pad",
        index: 0,
        connected: true,
        mapping: "standard",
        timestamp: performance.now(),
        axes: [0, 0, 0, 0],
        buttons,
      };
    };
    Object.assign(navigator, { getGamepads: () => [getGamepad()] });
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: getGamepad() }));
  });
  await tab.waitForLine("event win");
});

void test("F11 enters full screen, and a paused game draws nothing", async () => {
  const tab = await fixture.openGame(
    await fixture.createProfile(),
    `#${makeLevelCode("goal = 9")}`,
  );
  await tab.pressKeys("F11");
  await tab.page.waitForFunction(() => document.fullscreenElement);
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    Reflect.deleteProperty(document, "hidden");
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await tab.waitForLine("screen pause");
  await waitUntil("a second without a draw call", () =>
    tab.page.evaluate(async () => {
      let drawCount = 0;
      WebGL2RenderingContext.prototype.drawArrays = () => {
        drawCount++;
      };
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return drawCount === 0;
    }),
  );
});
