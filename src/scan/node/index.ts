// The picture reader's Node side.
export { decodePicture, enlarged, openPicture, workingPixels } from "./decode.ts";
export { drawOnPicture, type PictureFormat, renderSolution } from "./draw.ts";
