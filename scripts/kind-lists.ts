// The files of src/kinds/parts/generated/, as the registry and the folders call for them. There is a list for each part of a
// puzzle so that the parts load apart, and its imports are plain so that any bundler can follow them.

import { existsSync } from "node:fs";
import { KIND_NAMES } from "../src/kinds/index.ts";
import { englishList, wordsList } from "./word-lists.ts";

export const KINDS_FOLDER = new URL("../src/kinds/", import.meta.url);

/** Where a puzzle keeps each part. The file exports it as `exported`, or else under the puzzle's own name. */
const PARTS: Readonly<Record<string, { file: string; exported?: string }>> = {
  engines: { file: "index.ts" },
  entries: { file: "library.ts" },
  painters: { file: "view/painter.ts", exported: "painter" },
  editors: { file: "view/editor.ts", exported: "editor" },
  readers: { file: "view/reader.ts", exported: "reader" },
  sketches: { file: "view/sketch.ts", exported: "sketch" },
  forms: { file: "view/form.ts", exported: "form" },
  courses: { file: "course.ts", exported: "course" },
};

const HEADER = "// Made by `npm run kinds` from the registry, src/kinds/index.ts.\n";

const REQUIRED = ["index.ts", "library.ts", "view/index.ts", "view/painter.ts", "words/en.ts"];

/** A name is also an identifier, a slash command and part of a button's id. */
const NAME = /^[a-z][a-z\d]*$/;

/** What would keep these puzzles from loading, in words for whoever has just added one. */
export const problemsWith = (names: readonly string[], folder = KINDS_FOLDER): string[] =>
  names.flatMap((name) => {
    if (!NAME.test(name))
      return `"${name}" cannot name a puzzle. Use one word in lower case: its title may be anything.`;
    const has = (file: string) => existsSync(new URL(`${name}/${file}`, folder));
    if (!has("")) return `"${name}" is in KIND_NAMES, but there is no folder src/kinds/${name}/.`;
    const needed = has("view/reader.ts") ? [...REQUIRED, "view/sketch.ts"] : REQUIRED;
    return needed.filter((file) => !has(file)).map((file) => `src/kinds/${name}/${file} is missing.`);
  });

const having = (file: string) =>
  KIND_NAMES.filter((name) => existsSync(new URL(`${name}/${file}`, KINDS_FOLDER)));

function listOf(part: string, file: string, exported?: string): string {
  const names = having(file);
  const imports = names
    .toSorted()
    .map(
      (name) => `import { ${exported ? `${exported} as ${name}` : name} } from "../../${name}/${file}";\n`,
    );
  return `${HEADER}${imports.join("")}\nexport const ${part} = {\n${names.map((name) => `  ${name},\n`).join("")}};\n`;
}

const reexports = KIND_NAMES.toSorted().map((name) => `export * from "../../${name}/library.ts";\n`);

/** The page fetches a puzzle's view when it needs it, and must know before then which tools can take that puzzle. */
const views = KIND_NAMES.map(
  (name) => `  ${name}: {
    load: () => import("../../${name}/view/index.ts"),
    hasEditor: ${having("view/editor.ts").includes(name)},
  },
`,
);
/** A command for one puzzle loads no other's engine. */
const loaders = KIND_NAMES.map(
  (name) => `  ${name}: async () => (await import("../../${name}/index.ts")).${name},\n`,
);

const namesHaving = (file: string) =>
  having(file)
    .map((name) => `"${name}"`)
    .join(", ");

/** Each file's text, by its name. */
export const kindLists = (): Record<string, string> => ({
  ...Object.fromEntries(
    Object.entries(PARTS).map(([part, { file, exported }]) => [`${part}.ts`, listOf(part, file, exported)]),
  ),
  "english.ts": HEADER + englishList(),
  "words.ts": HEADER + wordsList(),
  "readable.ts": `${HEADER}export const READABLE = [${namesHaving("view/reader.ts")}] as const;\n`,
  "taught.ts": `${HEADER}export const TAUGHT = [${namesHaving("course.ts")}] as const;\n`,
  "exports.ts": HEADER + reexports.join(""),
  "loaders.ts": `${HEADER}\nexport const loaders = {\n${loaders.join("")}};\n`,
  "views.ts": `${HEADER}\nexport const views = {\n${views.join("")}};\n`,
});
