// The page's tools: the editor, the picture reader and printing, and the command that writes them as a site.

import { type Size, sizeName } from "../../shared/grid.ts";
import type { Excerpt, Lexicon, Sentence } from "../arguments.ts";
import { amount, list, number, numberWord } from "./grammar.ts";
import type { OfKind, OfKinds } from "./puzzles.ts";

export const tools = {
  "tools.tagline": "New logic puzzles every day, with hints that teach. Keep your streak going.",
  "tools.read": "Read a picture",
  "tools.edit": "Puzzle editor",
  "tools.print": "Print puzzles",
  "tools.openInEditor": "Open it in the editor",
  "tools.anyKind": "Any kind",
  "tools.notLoaded":
    "This part of the page could not be loaded. Check your connection, and load the page again.",
  "tools.tooLarge": ({ size, max }: { size: Size; max: number }) =>
    `${sizeName(size)} is too big for this page, where the most is ${max}x${max}.`,
  "tools.badLink": "This link holds no puzzle. It may have been cut short.",
  "tools.gameGone": "That game is not kept in this browser.",
  "tools.giveUpQuestion": "You will see the solution, and this game will end.",

  "editor.title": ({ kind, size }: OfKind & { size: Size }, { title }: Lexicon) =>
    `${title(kind)} ${sizeName(size)}`,
  "editor.notOffered": ({ kind }: OfKind, { title }: Lexicon) =>
    `The editor can't make or change ${title(kind)} puzzles.`,
  "editor.fromPicture": "From your picture",
  "editor.brushes": "What a tap sets",
  "editor.brush.marks": "My moves",
  "editor.tip.clues": ({ kind }: OfKind, { controls }: Lexicon) => controls(kind).editorTip,
  "editor.tip.marks": "These are the marks that you had filled in. Change them as you would in a game.",
  "editor.keys": ({ kind }: OfKind, { controls }: Lexicon) =>
    `${controls(kind).editorKeys} Z undoes, and Y redoes.`,
  "editor.cell": (cell: { contents: Sentence; isStart: boolean; isDoubted: boolean; differs: boolean }) =>
    [
      cell.contents,
      cell.isStart && "start",
      cell.isDoubted && "hard to read",
      cell.differs && "differs between solutions",
    ]
      .filter(Boolean)
      .join(", "),
  "editor.checking": "Looking for solutions…",
  "editor.noneButAlternative": ({ alternative }: { alternative: Sentence }) =>
    `It has no solution as it stands. ${alternative}`,
  "editor.takeAlternative": "Use that version",
  "editor.compare": "Compare it with your picture: one misread clue can give a wrong solution.",
  "editor.checked": ({ left }: { left: number }) => (left > 0 ? `Checked (${number(left)} more)` : "Checked"),
  "editor.picture": "Picture",
  "editor.yourPicture": "Your picture",
  "editor.doubtInPicture": "That place in your picture",
  "editor.solvedPicture": "Your picture, with the solution drawn on it",
  "editor.unchecked": "Some clues were hard to read. If one of them is wrong, so is this solution.",
  "editor.back": "Back to the editor",

  "editor.new": "New",
  "editor.newTitle": "Another puzzle",
  "editor.columns": "Columns",
  "editor.rows": "Rows",
  "editor.startBlank": "Start a blank board",
  "editor.text": "Or paste a code, a link or rows",
  "editor.load": "Load it",
  "editor.openFile": "Open a file",
  "editor.counts": "Counts",
  "editor.columnCounts": "Columns, from the left",
  "editor.rowCounts": "Rows, from the top",
  "editor.setCounts": "Set the counts",

  "editor.shareTitle": "Share this puzzle",
  "editor.link": "A link that opens it",
  "editor.code": "Its code",
  "editor.challenge": "To post it as a challenge, send this in Discord",
  "editor.copy": "Copy",
  "editor.copyByHand": "The text is selected. Copy it from there.",
  "editor.printIt": "Print it",

  "reader.intro": ({ kinds }: OfKinds, { noun }: Lexicon) =>
    `Bring a screenshot or a photo of a ${list(kinds.map(noun), "or")}. It is read on this device, and the picture is sent nowhere.`,
  "reader.choose": "Choose a picture",
  "reader.camera": "Use the camera",
  "reader.paste": "Paste a picture",
  "reader.formats": ({ megabytes }: { megabytes: number }) =>
    `PNG, JPEG or WebP, up to ${number(megabytes)} MB. You can also drop it on this page.`,
  "reader.reading": "Reading the picture…",
  "reader.nothingToPaste": "There is no picture to paste. Copy one first, or choose its file.",
  "reader.pasteRefused": "The browser would not let this page paste. Choose the picture's file instead.",
  "reader.back": "Back to the picture reader",

  "camera.title": "Camera",
  "camera.view": "The camera's view",
  "camera.refused":
    "This page may not use the camera. Allow it in the browser's settings, or choose a picture.",
  "camera.missing": "No camera could be started. Take a photo, and choose that instead.",
  "camera.looking": "Hold the whole grid in view, upright and evenly lit.",
  "camera.doubts": ({ count }: { count: number }) =>
    `${amount(count, "thing")} to check, so this may be wrong.`,
  "camera.showSolution": "Show the solution",
  "camera.hideSolution": "Hide the solution",
  "camera.take": "Use this picture",

  "print.one": "Print this puzzle",
  "print.everyKind": ({ count }: { count: number }) => `All ${numberWord(count)}`,
  "print.count": "How many of each",
  "print.title": "Title",
  "print.paper": "Paper",
  "print.paper.a4": "A4",
  "print.paper.letter": "US Letter",
  "print.make": "Make the pages",
  "print.making": ({ done, count }: { done: number; count: number }) =>
    `Making puzzle ${done + 1} of ${count}…`,
  "print.ready": ({ pages }: { pages: number }) =>
    `That makes ${amount(pages, "page")}, with the answers at the end.`,
  "print.print": "Print, or save as PDF",

  "site.cli.help": "Write a static site with daily puzzles, which needs no bot",
  "site.cli.help.out": "the folder: a new or empty one, or one that this command wrote",
  "site.cli.help.title": "the site's name; an update keeps it",
  "site.cli.help.url": "where it will be, so that a link to it shows a picture; an update keeps it",
  "site.cli.notEmpty": ({ folder }: { folder: string }) =>
    `${folder} holds other files, and has been left as it was. Name a new or empty folder.`,
  "site.cli.notAFolder": ({ folder }: { folder: string }) =>
    `${folder} is a file. Name a new or empty folder.`,
  "site.cli.notBuilt": "The board's page has not been built. Run `npm run build` first.",
  "site.cli.damaged": ({ file }: { file: string }) =>
    `${file} is damaged, so nothing was written. Copy it back from your web host, or delete it, and then past days may get other puzzles.`,
  "site.cli.badUrl": ({ text }: { text: Excerpt }) =>
    `"${text}" is not a web address, such as https://example.org/puzzles/`,
  "site.cli.written": ({ folder, count }: { folder: string; count: number }) =>
    `Wrote ${amount(count, "file")} to ${folder}. Put that folder on any web host that has https.`,
};
