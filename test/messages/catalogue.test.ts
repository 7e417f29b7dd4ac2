import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { english } from "../../src/messages/en/index.ts";
import { inEnglish } from "../../src/messages/languages.ts";
import { message, sentences } from "../../src/messages/message.ts";
import { packageRoot } from "../../src/shared/package-root.ts";

const filesIn = (folder: string) =>
  readdirSync(join(packageRoot, folder), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => join(packageRoot, folder, file));

test("no id is declared twice, where one would silently hide the other", async () => {
  const parts = await Promise.all(filesIn("src/messages/en").map((file) => import(file)));
  const ids = parts
    .flatMap((part) => Object.values(part))
    .filter((entries) => entries !== english)
    .flatMap((entries) => Object.keys(entries).filter((id) => id in english));
  expect(ids.toSorted()).toEqual(Object.keys(english).toSorted());
});

test("every id is used", () => {
  const source = ["src", "commands", "bin"]
    .flatMap(filesIn)
    .filter((file) => !/messages.(en|translations)./.test(file))
    .map((file) => readFileSync(file, "utf8"))
    .join("");
  const stems = [...source.matchAll(/`([a-z]+\.[\w.]*)\$\{/gi)].map(([, stem]) => stem);
  const isUsed = (id) => source.includes(`"${id}"`) || stems.some((stem) => id.startsWith(stem));
  expect(Object.keys(english).filter((id) => !isUsed(id))).toEqual([]);
});

test("a message inside another is put into words first", () => {
  const inner = message("verdict.none", { reason: message("route.tooLong", { max: 1200 }) });
  expect(inEnglish(sentences(inner, message("race.over")))).toBe(
    "It has no solution. A route on this board can have at most 1,200 steps. That race is over.",
  );
});
