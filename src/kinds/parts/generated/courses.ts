// Made by `npm run kinds` from the registry, src/kinds/index.ts.
import { course as maze } from "../../maze/course.ts";
import { course as queens } from "../../queens/course.ts";
import { course as sudoku } from "../../sudoku/course.ts";
import { course as takuzu } from "../../takuzu/course.ts";
import { course as tango } from "../../tango/course.ts";
import { course as traintracks } from "../../traintracks/course.ts";
import { course as zip } from "../../zip/course.ts";

export const courses = {
  tango,
  takuzu,
  traintracks,
  maze,
  queens,
  zip,
  sudoku,
};
