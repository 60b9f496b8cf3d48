/** Downloads the game, starts it and connects it to the page. */

import createGameModule from "compiled-game";

import { TEMPORARY_DIRECTORY, USER_DIRECTORY } from "./directories.ts";
import { DataFiles, downloadResource } from "./downloads.ts";
import { loadingText, progressBar } from "./elements.ts";
import { downloadFile, watchIncomingFiles, writeLinkFile } from "./file_transfer.ts";
import { FrameLoop } from "./frame_loop.ts";
import { callWithString, type GameModule } from "./game_module.ts";
import { attachContext, createContext, resizeCanvas, watchContext, watchSize } from "./graphics.ts";
import { pushKeyStroke, watchKeyboard } from "./keyboard.ts";
import { removeStaleLocks } from "./locks.ts";
import { getMessage, selectLanguage } from "./messages.ts";
import { showFatalError } from "./notices.ts";
import { createPageImports, type PageServices } from "./page_imports.ts";
import { watchPageState } from "./page_state.ts";
import { watchPointer } from "./pointer.ts";
import { getStoredLanguage, UserFiles } from "./storage.ts";
import { watchTextInput } from "./text_entry.ts";

/** The command-line options that a query parameter of the same name sets. */
const QUERY_OPTIONS = "trace lang quality without edit seed throws size tick bench frames".split(
  " ",
);
const SCREENSHOT_PATH = `${TEMPORARY_DIRECTORY}/screenshot.png`;

const query = new URLSearchParams(location.search);

async function downloadInitialResources() {
  const { program, initialData } = SITE_MANIFEST;
  let programBytes = 0;
  let dataBytes = 0;
  const updateProgress = () => {
    progressBar.value = (programBytes + dataBytes) / (program.size + initialData.size);
  };
  return Promise.all([
    downloadResource(program, (count) => {
      programBytes = count;
      updateProgress();
    }),
    downloadResource(initialData, (count) => {
      dataBytes = count;
      updateProgress();
    }),
  ]);
}

function setEnvironment(game: GameModule): void {
  game.ENV["HOME"] = USER_DIRECTORY;
  game.ENV["LANGUAGE"] = navigator.languages.join(":");
}

async function loadGame(context: WebGL2RenderingContext): Promise<PageServices> {
  const [[wasmBinary, initialData]] = await Promise.all([
    downloadInitialResources(),
    removeStaleLocks(),
  ]);
  const page = {};
  const game = await createGameModule({ wasmBinary, page, preRun: [setEnvironment] });
  const loop = new FrameLoop(game);
  const dataFiles = new DataFiles(game, initialData, () => {
    game._game_push_expose();
    loop.requestFrame();
  });
  const services = { game, context, loop, dataFiles, userFiles: new UserFiles(game) };
  Object.assign(page, createPageImports(services));
  game.FS.chdir(USER_DIRECTORY);
  attachContext(game, context);
  resizeCanvas();
  return services;
}

function makeArguments(game: GameModule): string[] {
  const options = [...query]
    .filter(([name]) => QUERY_OPTIONS.includes(name))
    .map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));
  const linkPath = writeLinkFile(game);
  return [
    ...options,
    ...(query.has("screenshot") ? [`--screenshot=${SCREENSHOT_PATH}`] : []),
    ...(linkPath ? [linkPath] : []),
  ];
}

function watchEvents({ game, context, loop, userFiles }: PageServices): void {
  const pushText = (text: string, push: (copy: number) => void) => {
    callWithString(game, text, push);
    loop.requestFrame();
  };
  watchTextInput({
    onText: (text) => pushText(text, (copy) => game._game_push_text(copy)),
    onComposition: (text) => pushText(text, (copy) => game._game_push_composition(copy)),
    onBackspace: () => {
      pushKeyStroke(game, "Backspace");
      loop.requestFrame();
    },
  });
  watchKeyboard(game, loop);
  watchPointer(game, loop);
  watchIncomingFiles(game, loop, userFiles);
  watchPageState(game, loop);
  watchContext(game, loop, context);
  watchSize(game, loop);
}

/** Its downloads would compete with those that the first frame needs, so it is registered later. */
function registerServiceWorker(): void {
  navigator.serviceWorker?.register("service_worker.js").catch(console.warn);
}

async function startGame(context: WebGL2RenderingContext): Promise<void> {
  const services = await loadGame(context);
  const { game, loop, dataFiles } = services;
  const isHeadless = query.has("screenshot") || query.has("bench");
  if (isHeadless) {
    await dataFiles.downloadRequiredFiles();
  }
  if (game.callMain(makeArguments(game)) !== 0) {
    showFatalError("crashed");
  } else if (query.has("screenshot")) {
    downloadFile("screenshot.png", game.FS.readFile(SCREENSHOT_PATH));
  } else if (!isHeadless) {
    watchEvents(services);
    addEventListener("first-frame", registerServiceWorker);
    loop.resume();
  }
}

selectLanguage([query.get("lang") ?? "", getStoredLanguage(), ...navigator.languages]);
loadingText.textContent = getMessage("loading");
const context =
  "DecompressionStream" in globalThis && "userActivation" in navigator && createContext();
if (context) {
  startGame(context).catch((error: unknown) => {
    showFatalError("crashed");
    console.error(error);
  });
} else {
  showFatalError("unsupported");
}
