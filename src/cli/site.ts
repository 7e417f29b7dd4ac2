// The `site` command: the built page, with its dailies, and what makes it install on a phone and work offline.
import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { KIND_NAMES } from "../kinds/index.ts";
import { kinds } from "../kinds/parts/engines.ts";
import { painterOf } from "../kinds/parts/painters.ts";
import { message, type Translate } from "../messages/message.ts";
import { excerpt } from "../puzzles/input/excerpt.ts";
import { drawPreview } from "../render/node/cover.ts";
import { addDays, utcDate } from "../shared/dates.ts";
import { Refusal } from "../shared/errors.ts";
import { shortHash } from "../shared/ids.ts";
import { CLIENT_FOLDER } from "../web/page.ts";
import { type Edition, SITE_FILE, type Site, site } from "../web/site.ts";
import { fileProblem, save } from "./files.ts";
import { drawIcon } from "./icon.ts";
import { COLOURS, headOf, iconName, MANIFEST, MARK, PREVIEW } from "./site-head.ts";
import { EXIT, type Exit, print, printJson, systemCode, type Terminal } from "./terminal.ts";

export interface SiteFlags {
  readonly out: string;
  readonly title?: string;
  readonly url?: string;
  readonly json?: boolean;
}

/** By their paths in the site. */
type Files = Map<string, Buffer>;

const ASSETS = "assets";
const SERVICE_WORKER = "offline.js";
/** What only the bot's own server has a use for. */
const BOT_ONLY = /\.(br|gz)$|^activity-/;

const ICON_SIDES = [192, 512];
const DEALER = /^assets\/puzzles-.*\.js$/;
/** One for the zones that are ahead of UTC, and one for the time that it takes to upload the folder. */
const DAYS_BEFORE_NEW_EDITION = 2;
const MAX_TITLE_LENGTH = 60;

const manifestOf = (name: string, description: string) => ({
  name,
  description,
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: COLOURS.paper,
  theme_color: COLOURS.paper,
  icons: ICON_SIDES.flatMap((side) =>
    ["any", "maskable"].map((purpose) => ({
      src: iconName(side),
      sizes: `${side}x${side}`,
      type: "image/png",
      purpose,
    })),
  ),
});

function withEdition(editions: readonly Edition[], script: string): Edition[] {
  if (editions.at(-1)?.script === script) return [...editions];
  const lastDate = addDays(utcDate(new Date()), DAYS_BEFORE_NEW_EDITION);
  return [...editions.map((edition) => ({ lastDate, ...edition })), { script, kinds: KIND_NAMES }];
}

/** In the order in which to write them: nothing names a file that comes after it. */
async function siteFiles(t: Translate, earlier: Site): Promise<{ files: Files; editions: Edition[] }> {
  const built = (...path: string[]) => readFile(join(CLIENT_FOLDER, ...path));
  const page = await built("index.html").catch(() =>
    Promise.reject(new Refusal(message("site.cli.notBuilt"))),
  );
  const files: Files = new Map();
  for (const name of (await readdir(join(CLIENT_FOLDER, ASSETS))).filter((each) => !BOT_ONLY.test(each))) {
    const bytes = await built(ASSETS, name);
    files.set(`${ASSETS}/${name}`, bytes);
    if (/^icon-.*\.svg$/.test(name))
      for (const side of ICON_SIDES) files.set(iconName(side), await drawIcon(bytes, side));
  }
  const editions = withEdition(earlier.editions, [...files.keys()].find((path) => DEALER.test(path)) ?? "");
  const settings = { ...earlier, editions };
  const [title, description] = [earlier.title ?? "dailygrid", t("tools.tagline")];
  const head = await headOf(settings, title, description);
  files.set(PREVIEW.name, await drawPreview(painterOf, kinds, PREVIEW).encode("png"));
  files.set(SITE_FILE, asJson(settings));
  files.set(MANIFEST, asJson(manifestOf(title, description)));
  files.set("index.html", Buffer.from(page.toString().replace(/<title>.*<\/title>/, () => head)));

  const offline = [...files].filter(([url]) => url !== PREVIEW.name && url !== SITE_FILE);
  const dealingToday = editions
    .slice(0, -1)
    .filter(({ lastDate = "" }) => lastDate >= addDays(utcDate(new Date()), -1));
  const kept = [
    ...offline.map(([url, bytes]) => ({ url, revision: shortHash(bytes.toString("base64")) })),
    ...dealingToday.flatMap(({ script }) => (files.has(script) ? [] : { url: script, revision: script })),
  ];
  const script = `const SITE_FILES = ${JSON.stringify(kept)};\n${await built(SERVICE_WORKER)}`;
  return { files: files.set(SERVICE_WORKER, Buffer.from(script)), editions };
}

const asJson = (value: object) => Buffer.from(`${JSON.stringify(value, undefined, 2)}\n`);

/** What an earlier run left, with whatever the flags change. An empty flag takes a setting away. */
async function settingsOf({ out: folder, title, url }: SiteFlags): Promise<Site> {
  const file = join(folder, SITE_FILE);
  const earlier = await readFile(file, "utf8")
    .then((text) => site.parse(JSON.parse(text)))
    .catch((error: unknown): Site => {
      if (systemCode(error) === "ENOENT") return { editions: [] };
      throw systemCode(error) ? error : new Refusal(message("site.cli.damaged", { file }));
    });
  if (title && [...title].length > MAX_TITLE_LENGTH)
    throw new Refusal(message("booklet.longTitle", { max: MAX_TITLE_LENGTH }));
  return {
    ...earlier,
    ...(title !== undefined && { title: title.trim() || undefined }),
    ...(url !== undefined && { url: url.trim() ? folderAt(url.trim()) : undefined }),
  };
}

/** People leave out the scheme and the last slash, or give the page's own name. */
function folderAt(typed: string): string {
  const address = typed.includes("://") ? typed : `https://${typed}`;
  if (!URL.canParse(address) || !/^https?:/i.test(address))
    throw new Refusal(message("site.cli.badUrl", { text: excerpt(typed) }));
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/(index\.html)?$|$/, "/");
}

/** A checkout's or a host's hidden files, such as `.git`, do not count as being in the way. */
async function assertMayWriteIn(folder: string): Promise<void> {
  const names = await readdir(folder).catch((error: unknown) => {
    if (systemCode(error) === "ENOENT") return [];
    throw systemCode(error) === "ENOTDIR" ? new Refusal(message("site.cli.notAFolder", { folder })) : error;
  });
  if (names.every((name) => name.startsWith("."))) return;
  const page = await readFile(join(folder, "index.html"), "utf8").catch(() => "");
  if (!page.includes(MARK)) throw new Refusal(message("site.cli.notEmpty", { folder }));
}

/** The files that an earlier run wrote, as its service worker lists them. */
async function writtenBefore(folder: string): Promise<string[]> {
  const script = await readFile(join(folder, SERVICE_WORKER), "utf8").catch(() => "");
  return script.split("\n", 1)[0]?.match(/(?<="url":")assets\/[\w.-]+(?=")/g) ?? [];
}

/** Gives the paths that it wrote. */
async function write(t: Translate, flags: SiteFlags): Promise<string[]> {
  const { out: folder } = flags;
  await assertMayWriteIn(folder);
  const { files, editions } = await siteFiles(t, await settingsOf(flags));
  const isNeeded = (path: string) => files.has(path) || editions.some(({ script }) => script === path);
  const outdated = (await writtenBefore(folder)).filter((path) => !isNeeded(path));
  for (const [path, bytes] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await save(join(folder, path), bytes);
  }
  for (const path of outdated) await rm(join(folder, path), { force: true });
  return [...files.keys()];
}

export async function writeSite(terminal: Terminal, t: Translate, flags: SiteFlags): Promise<Exit> {
  const { out: folder, json } = flags;
  const files = await write(t, flags).catch((error: unknown) => Promise.reject(fileProblem(folder, error)));
  if (json) await printJson(terminal, { folder, files });
  else await print(terminal, t("site.cli.written", { folder, count: files.length }));
  return EXIT.done;
}
