// How the page's code is cut into files. Left to itself, the bundler makes twenty small ones of a single game.

/** What every puzzle needs. It comes with the page, before anyone knows which puzzle is wanted. */
const TOOLKIT = /\/src\/(puzzles\/|shared\/|render\/draw\/(painter|celebration)|messages\/\w+\.ts)/;

const WORDS = /\/src\/(?:messages(?:\/translations)?|kinds\/(\w+)\/words)\/([a-z]{2}(?:-[A-Z]+)?)\b/;
const PUZZLE = /\/src\/kinds\/(?!parts)(\w+)\//;

/** Whether a game needs this part of a puzzle's folder, as it does not need an editor. */
const isForGames = (id, graph) =>
  /\/view\/index\.ts$|\/words\//.test(id) ||
  graph.getModuleInfo(id).importers.some((importer) => PUZZLE.test(importer) && isForGames(importer, graph));

/** Such as `de` for a language, `<puzzle>.de` for a puzzle's words in it, and `<puzzle>` for all that plays one. */
function nameOf(id, graph) {
  const [, kind, language] = WORDS.exec(id) ?? [];
  if (language) return kind ? `${kind}.${language}` : language;
  const folder = PUZZLE.exec(id)?.[1];
  return folder && isForGames(id, graph) ? folder : null;
}

export const codeSplitting = {
  groups: [
    { name: "toolkit", test: TOOLKIT, priority: 2 },
    // The service workers are entries too, and each must stay one file.
    {
      name: "page",
      tags: ["$initial"],
      test: (id) => !/\/workers\/|\/workbox-|\.(html|css)$/.test(id),
      priority: 1,
    },
    { name: nameOf, includeDependenciesRecursively: false },
  ],
};
