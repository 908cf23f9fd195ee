import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { mergeConfig, normalizePath, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import shared from "../../vite.config.ts";

/**
 * The entry, and what both the front page and the games import. A package's module that a manifest imports belongs
 * here, or other games would download that manifest for it.
 */
const COMMON_MODULES = [
  /hub.(index\.html|src.main)/,
  /engine.src.(random|number-schemas|session|recording|play-clock)|physics.src.shapes/,
  /storage.src.error-message|shell.src.screens.Cover/,
  /canvas-renderer.src.(shapes|tweens)/,
  /ui.src.(canvas-theme|format\.ts|lazy-component|controls.Icon)/,
  /compiled.(registry|runtime)/,
];

/** The same, for what a toy does without. */
const SCORED_MODULES = [
  /shell.src.(scores.score-text|settings.keys)/,
  /storage.src.(today|runs.daily-attempts|saves.save-list)/,
  /scoring.src.runs|engine.src.daily/,
];

/** The part of the shell's frame that toys need too, and the small modules that several games import. */
const FRAME_MODULES = [
  /shell.src.screens.(GameLayout|LiveHud|Sheet)\./,
  /shell.src.runtime.(frame-loop|local-driver|page-events|screen-state|sounds|view-runner)\./,
  /compiled.messages.link_failed/,
  /input.src.(drags|pointers)/,
  /canvas-renderer.src.(particles|popup-text)|RadioGroup|icons.(hand|pencil|rotate-ccw|undo-2)\./,
];

const matchesAny = (patterns: RegExp[]) => (id: string) => patterns.some((pattern) => pattern.test(id));

/** A chunk for each game's manifest. */
function manifestChunkOf(id: string): string | null {
  const game = /([\w-]+).src.manifest\.ts$/.exec(id)?.[1];
  return game ? `${game}-manifest` : null;
}

/**
 * Left alone, the bundler splits what the games share into many small files, which compress badly. Each group takes
 * the matching modules and their imports, unless an earlier group has them.
 */
const groups = [
  { name: "index", test: matchesAny(COMMON_MODULES) },
  { name: "scored", test: matchesAny(SCORED_MODULES) },
  { name: manifestChunkOf },
  { name: "frame", test: matchesAny(FRAME_MODULES) },
  { name: "scored-frame", test: /shell.src.define-game/ },
  { name: "physics", test: /physics.src.world/ },
  { name: "sandbox", test: /ball-sandbox.src.(rules.index|handout.projector)|shell.src.screens.ToyScreen/ },
  { name: "run-history", test: /storage.src.runs.history/ },
  { name: "progress", test: /ui.src.*(Select|Stars)\.tsx|shell.src.*use-runs/ },
  { name: "finished-runs", test: /finished-runs/ },
];

/** Each script lists the files to preload for its dynamic imports. Only a game's own are worth that on a first visit. */
const resolveDependencies = (file: string, dependencies: string[]): string[] =>
  file.includes("/game-") ? dependencies : [];

/** scripts/messages.js writes the same two runtime files into every package. The arcade needs them once. */
const oneMessageRuntime: Plugin = {
  name: "carom-one-message-runtime",
  apply: "build",
  enforce: "pre",
  resolveId: (source, importer = "") =>
    /\/(registry|runtime)\.js$/.test(source) && /messages.compiled/.test(importer)
      ? normalizePath(fileURLToPath(new URL(`messages/compiled/${basename(source)}`, import.meta.url)))
      : null,
};

/** `embed.html` is the hub's page with a mark that makes it show the sandbox alone. Only it may be framed by other sites. */
const embedPage: Plugin = {
  name: "carom-embed-page",
  enforce: "post",
  generateBundle(_, bundle) {
    const page = bundle["index.html"];
    if (page.type !== "asset") return;
    const source = String(page.source)
      .replace("<html", "<html data-embed")
      .replace(/<link rel="manifest".*?>/, "");
    this.emitFile({ type: "asset", fileName: "embed.html", source });
  },
};

/** Messengers want the preview picture's full URL. With `PUBLIC_URL` it is built in. Without, the server fills it in. */
const previewUrl: Plugin = {
  name: "carom-preview-url",
  transformIndexHtml(html) {
    const base = process.env.PUBLIC_URL?.replace(/\/*$/, "/");
    return base ? html.replace('"preview.png"', `"${new URL("preview.png", base).href}"`) : html;
  },
};

export default mergeConfig(shared, {
  build: {
    modulePreload: { polyfill: false, resolveDependencies },
    rolldownOptions: {
      optimization: { inlineConst: { mode: "all", pass: 3 } },
      output: { codeSplitting: { groups } },
    },
  },
  plugins: [
    oneMessageRuntime,
    previewUrl,
    embedPage,
    VitePWA({
      injectRegister: false,
      workbox: {
        // Every file, of any kind and size.
        globPatterns: ["**/*"],
        // The first must come from whoever serves the page now. The plugin adds the second itself. Only messengers ask for the third.
        globIgnores: ["server.json", "manifest.webmanifest", "preview.png"],
        maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: "Carom",
        short_name: "Carom",
        theme_color: "#f4efe4",
        background_color: "#f4efe4",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
        ],
      },
    }),
  ],
});
