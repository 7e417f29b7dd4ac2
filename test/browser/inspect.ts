// Looks at a screen at three widths and on its side, light and dark, and on the smallest phone in every language.
// SCREENSHOTS=folder keeps a picture of each.
import { join } from "node:path";
import axe from "axe-core";
import { expect } from "vitest";
import { LANGUAGES } from "../../src/kinds/parts/languages.ts";
import { ENGLISH } from "../../src/messages/locales.ts";
import { PHONE } from "./finger.ts";

/** The smallest comes last, and is left in place. */
const SIZES = [
  { width: 1280, height: 800 },
  { width: 568, height: 320 },
  { width: 390, height: 720 },
  PHONE.viewport,
];
export const DEVICE = { ...PHONE, reducedMotion: "reduce", deviceScaleFactor: 1.5 };

/** What is cut off or lies outside the screen, of the things that a player must see. */
const overflowing = () =>
  [
    ...document.querySelectorAll(
      ".play .heading, .title h1, .title span:last-child, .tabs, .board, .tool, .words, .button, .link, .stepper, .brushes, .daily, .ways a, .chips span, .home, .page, dialog",
    ),
  ]
    .filter((element) => {
      const { left, right, bottom } = element.getBoundingClientRect();
      const mayScroll = element.closest(".home, .page, .learn-page, dialog") || element.matches(".words *");
      const isCut =
        element.scrollWidth > element.clientWidth + 1 ||
        (!mayScroll && element.scrollHeight > element.clientHeight + 1);
      return (
        left < 0 ||
        right > innerWidth ||
        (!mayScroll && bottom > innerHeight) ||
        (isCut && !element.matches(".board"))
      );
    })
    .map((element) => `${element.className}: ${element.textContent}`);

/** Words that are split over two lines for want of room, and choices that are wider than their list's box. */
function brokenWords() {
  const broken = [];
  const range = document.createRange();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement.closest(".unseen")) continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(`split: ${word}`);
    }
  }
  for (const select of [...document.querySelectorAll("select")].filter((each) => each.checkVisibility())) {
    const given = select.offsetWidth;
    select.style.cssText = "width: max-content; flex: none";
    if (select.offsetWidth > given + 1) broken.push(`narrow: ${select.textContent}`);
    select.style.cssText = "";
  }
  return broken;
}

/** As choosing it in another tab does, which leaves this screen as it is. */
async function speak(page, language: string) {
  await page.evaluate((chosen) => {
    const key = "dailygrid:language";
    localStorage.setItem(key, JSON.stringify(chosen));
    dispatchEvent(new StorageEvent("storage", { key }));
  }, language);
  await page.locator(`html[lang=${language}]`).waitFor();
  // So that the words give back any room that the last language took from the board.
  await page.evaluate(() => dispatchEvent(new Event("resize")));
}

async function look(page, screen: string) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${screen}.png`) });
  // The very longest hint may scroll on a phone on its side, and nothing else may.
  const mayScroll = (what) => screen.startsWith("long-hint-568") && what.startsWith("words");
  const cut = (await page.evaluate(overflowing)).filter((what) => !mayScroll(what));
  expect.soft([...cut, ...(await page.evaluate(brokenWords))], screen).toEqual([]);
}

export async function inspect(page, name: string) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await look(page, `${name}-${size.width}-${colorScheme}`);
    }
    const { violations } = await page.evaluate("axe.run()");
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        `${name} ${colorScheme}`,
      )
      .toEqual([]);
  }
  for (const language of LANGUAGES.filter((each) => each !== ENGLISH)) {
    await speak(page, language);
    await look(page, `${name}-320-${language}`);
  }
  await speak(page, ENGLISH);
}
