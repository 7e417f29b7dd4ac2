// The picture reader's Node side.
export { decodePicture, openPicture, readPicture } from "./decode.ts";
export { drawOnPicture, type PictureFormat, renderSolution } from "./draw.ts";
