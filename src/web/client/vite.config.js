import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, Visitor } from "vite";
import { words } from "../../kinds/parts/generated/words.ts";
import { catalogue as english } from "../../messages/en/index.ts";
import { checkBrowser, target } from "./browsers.js";
import { codeSplitting } from "./chunks.js";

const inClient = (path) => join(import.meta.dirname, path);

/** The code whose messages can reach the page. No route of the board's server administers or ranks anything. */
const SPEAKS_TO_PAGE =
  /^(web|game|kinds|puzzles|scan|touch|shared|render\/draw|discord\/activity)\/.*\.tsx?$|^(discord\/delivery\/shares|messages\/message)\.ts$/;
const NEVER_SPEAKS = [
  /library\.ts$|\/words\/|^puzzles\/input\/languages\.ts$/,
  /^game\/(moderation\/(actions|review)|guilds\/(setup|puzzle-choice|posts|export)|time\/(periods|zones))\.ts$/,
  /^game\/(challenges\/posting|pool\/pictures|solve\/readings)\.ts$/,
];

const source = readdirSync(inClient("../.."), { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => SPEAKS_TO_PAGE.test(file) && !NEVER_SPEAKS.some((files) => files.test(file)))
  .map((file) => readFileSync(inClient(`../../${file}`), "utf8"))
  .join("");
/** Of ids that the code completes as it runs. */
const stems = [...source.matchAll(/`([a-z]+\.[\w.]*)\$\{/gi)].map(([, stem]) => stem);

const isNeverOnPage = (id) =>
  Object.hasOwn(english, id) && !source.includes(`"${id}"`) && !stems.some((stem) => id.startsWith(stem));

/** Takes the properties that `isUnwanted` names out of the objects in some files. */
const withoutProperties = (name, files, isUnwanted) => ({
  name,
  transform(code, id) {
    if (!files.test(id)) return undefined;
    const cuts = [];
    new Visitor({
      Property: ({ key, start, end }) => isUnwanted(key.value ?? key.name) && cuts.push([start, end]),
    }).visit(this.parse(code));
    return cuts.reduceRight(
      (text, [start, end]) => text.slice(0, start) + text.slice(end).replace(/^\s*,/, ""),
      code,
    );
  },
});

const trimCatalogues = withoutProperties("trim-catalogues", /\/src\/messages\//, isNeverOnPage);

/** Lists name every puzzle, so their names come with a language's common words, and none of their files is fetched. */
const addNames = {
  name: "add-names",
  async transform(code, id) {
    const language = /\/src\/messages\/.*?([\w-]+)\/index\.ts$/.exec(id)?.[1];
    if (!language) return undefined;
    const names = {};
    for (const [kind, files] of Object.entries(words)) {
      const { title, noun, anyOne } = (await (files[language] ?? files.en)()).about;
      names[kind] = { about: { title, noun, anyOne, rules: "", padHelp: "" } };
    }
    return `${code}\nexport const names = ${JSON.stringify(names)};`;
  },
};

/** The page leaves these to a worker, which is built apart, or to the server. No bundler can tell that a method goes unused. */
const trimEngines = withoutProperties(
  "trim-engines",
  /\/src\/(puzzles\/core\/engine|kinds\/\w+\/(index|engine|play\/board))\.ts$/,
  (key) => ["generate", "parse", "check", "resembles", "form", "read", "text"].includes(key),
);

/** The server sends these as they are, so that no request costs it any compressing. */
const precompress = {
  name: "precompress",
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css|html|svg)$/.test(file))) {
      const bytes = readFileSync(join(dir, name));
      writeFileSync(join(dir, `${name}.br`), brotliCompressSync(bytes));
      writeFileSync(join(dir, `${name}.gz`), gzipSync(bytes, { level: 9 }));
    }
  },
};

export default defineConfig({
  // Relative addresses work under any path prefix, and through Discord's proxy.
  base: "./",
  logLevel: "warn",
  plugins: [trimCatalogues, addNames, trimEngines, checkBrowser, precompress],
  // The content security policy allows no data: addresses.
  build: {
    target,
    outDir: "../../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { pluginTimings: false },
      input: {
        index: inClient("index.html"),
        offline: inClient("tools/workers/offline.ts"),
        reload: inClient("workers/reload.ts"),
      },
      // A service worker looks after only the folder that it is in, and must keep its name.
      output: {
        entryFileNames: ({ name }) => (name === "index" ? "assets/[name]-[hash].js" : "[name].js"),
        codeSplitting,
      },
    },
  },
});
