// How the page's code is cut into files. Left to itself, the bundler makes twenty small ones of a single game.

/** What every game needs. It comes with the page, before anyone knows which puzzle is wanted. */
const TOOLKIT =
  /\/src\/(puzzles\/(?!learning|authors|daily|core\/random|input\/(?!excerpt))|shared\/|render\/draw\/(painter|celebration)|messages\/\w+\.ts)/;

const WORDS = /\/src\/(?:messages(?:\/translations)?|kinds\/(\w+)\/words)\/([a-z]{2}(?:-[A-Z]+)?)\b/;
const PUZZLE = /\/src\/kinds\/(?!parts)(\w+)\//;

/** Whether a game needs this part of a puzzle's folder, as it does not need an editor. */
const isForGames = (id, graph) =>
  /\/view\/index\.ts$|\/words\//.test(id) ||
  graph.getModuleInfo(id).importers.some((importer) => PUZZLE.test(importer) && isForGames(importer, graph));

/** Whether the page's own script imports it, however indirectly. */
const isInitial = (id, graph, passed = new Set()) =>
  id.endsWith("/main.tsx") ||
  (!passed.has(id) &&
    graph.getModuleInfo(id).importers.some((each) => isInitial(each, graph, passed.add(id))));

/** `page`, or such as `de` for a language, `<puzzle>.de` for a puzzle's words in it, and `<puzzle>` for all that plays one. */
function nameOf(id, graph) {
  if (TOOLKIT.test(id) || isInitial(id, graph)) return "page";
  const [, kind, language] = WORDS.exec(id) ?? [];
  if (language) return kind ? `${kind}.${language}` : language;
  const folder = PUZZLE.exec(id)?.[1];
  return folder && isForGames(id, graph) ? folder : null;
}

export const codeSplitting = { groups: [{ name: nameOf, includeDependenciesRecursively: false }] };
