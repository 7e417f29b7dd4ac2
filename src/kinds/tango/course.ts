import { binaryCourse } from "../binary/course.ts";
import { decode, variant } from "./format/code.ts";

/** The named patterns cover all that a line of six can show. */
const sideFor = (technique: string) => (technique === "elimination" ? 8 : 6);

export const course = binaryCourse(variant, decode, sideFor, [
  ["sign", "...S/..../...S/S.S.:b3xb4,c2=d2", "b4 M"],
  ["pair", "..M./..../M..S/..MS:b2=c2,b2xb3", ""],
  ["gap", "..../S..S/..../S..M:a3=b3,c3=d3", ""],
  ["count", "M..M/..../..../...S:c1=c2,c2=d2", ""],
  ["equal pair", "..S./...S/..../M...:a3xb3,b2xc2,b3xb4,c2=c3", ""],
  ["opposite pair", "..../.S../..S./....:a1=b1,a2=a3,b3xb4,c1xc2,c4xd4,d2=d3", ""],
  [
    "impossible combination",
    "..M.../....../M...../.....S/....../...M..:a4=a5,b2=b3,b2=c2,b6=c6,d1=e1,d5=e5,e4=e5,f2xf3",
    "d1 S, e1 S, f1 M, a4 S, a5 S, a6 M, b6 S, c6 S",
  ],
  [
    "framed pair",
    "MS..MS/....../....../....../....../......:a2xb2,a3xb3,a6=b6,b3=b4,e2xf2,e3=f3,e3xe4,e6=f6",
    "",
  ],
  [
    "last two",
    ".....M/....../...S../..M.../....../S.....:a1=a2,a1xb1,b2=b3,b2xc2,d5xe5,e4=e5,e6xf6,f5xf6",
    "",
  ],
  [
    "no double",
    "....S./.....S/....../....../S...../.S....:a1xa2,a1xb1,a3=b3,c1=c2,c3=c4,c3=d3,c4xd4,d3xd4,d5xd6,e4xf4,e6xf6,f5=f6",
    "",
  ],
  [
    "elimination",
    "......../...MM.../.S....M./......../S......M/..M..S../......../........:a1=b1,a2xb2,a4xb4,b7=b8,c3xc4,d6=d7,e6xe7,f3=f4,g1xh1,g2xh2,g4=h4,g7xg8",
    "c2 S, f2 S, g2 S, h2 M, e3 S, f3 M, h3 S, f4 M, g4 S, h4 S, f5 S, f7 M",
  ],
  ["what if", ".S..S./....../....../....../....../.M..S.:a3=a4,c1=c2,c5=c6,d1xd2,d5=d6,f3xf4", "e2 M, e5 M"],
]);
