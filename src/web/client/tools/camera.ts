// Watches a camera: one thread reads a frame now and then, and another follows the grid in between.
import { batch, signal } from "@preact/signals";
import { transfer } from "comlink";
import { message } from "../../../messages/message.ts";
import type { KindName } from "../../../puzzles/core/kind.ts";
import type { Corners } from "../../../scan/index.ts";
import type { Reading } from "../../../scan/reading.ts";
import { Refusal } from "../../../shared/errors.ts";
import { reader } from "./bring.ts";
import { pictureThread } from "./threads.ts";
import type { Sighting } from "./workers/pictures.ts";

const WANTED: MediaTrackConstraints = { facingMode: "environment", width: 1280, height: 1280 };
/** Between readings. A grid that is being followed is read again only in case the page has been turned. */
const PAUSE = { searching: 150, following: 1500 };

const follower = pictureThread();

const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function openCamera(): Promise<MediaStream> {
  try {
    return await navigator.mediaDevices.getUserMedia({ video: WANTED });
  } catch (error) {
    const isRefused = error instanceof DOMException && error.name === "NotAllowedError";
    throw new Refusal(message(isRefused ? "camera.refused" : "camera.missing"));
  }
}

/**
 * The follower cannot tell one grid from another of its size, so a puzzle stands only while readings bear it out.
 * It outlasts a blurred frame, but not this many in a row that show another puzzle, or nothing that can be read.
 */
const PATIENCE = { another: 2, nothing: 5 };

const isSamePuzzle = (one: Reading, other: Reading): boolean =>
  JSON.stringify([one.kind, one.code, one.options]) ===
  JSON.stringify([other.kind, other.code, other.options]);

function isBetter(fresh: Reading, known: Reading): boolean {
  const differs = !isSamePuzzle(fresh, known) || fresh.marks !== known.marks;
  return (
    fresh.doubts.length < known.doubts.length || (differs && fresh.doubts.length === known.doubts.length)
  );
}

export class Camera {
  /** The best reading of the grid last seen. */
  readonly sighting = signal<Sighting | undefined>(undefined);
  /** The latest frame in which that grid was found, while it stays in view. */
  readonly found = signal<{ frame: ImageBitmap; corners: Corners } | undefined>(undefined);

  /** Shows the camera in the video, and watches it until told to stop. */
  async watch(video: HTMLVideoElement, kind: KindName | undefined, stop: AbortSignal): Promise<void> {
    const stream = await openCamera();
    const release = () => {
      for (const track of stream.getTracks()) track.stop();
    };
    stop.addEventListener("abort", release);
    // A hidden page is given no frames, and so does no work.
    const nextFrame = () =>
      new Promise((resolve) => video.requestVideoFrameCallback(resolve)).then(() => createImageBitmap(video));
    try {
      stop.throwIfAborted();
      video.srcObject = stream;
      await video.play();
      await Promise.all([this.#read(nextFrame, kind, stop), this.#follow(nextFrame, stop)]);
    } finally {
      release();
    }
  }

  async #read(nextFrame: () => Promise<ImageBitmap>, kind: KindName | undefined, stop: AbortSignal) {
    let misses = 0;
    while (!stop.aborted) {
      const frame = await nextFrame();
      const read = await reader.run((jobs) => jobs.read(transfer(frame, [frame]), kind), stop);
      const fresh = read.ok ? read.value : undefined;
      const known = this.found.value && this.sighting.value?.reading;
      misses = !known || (fresh && isSamePuzzle(fresh.reading, known)) ? 0 : misses + 1;
      const isOverruled = misses >= (fresh ? PATIENCE.another : PATIENCE.nothing);
      if (isOverruled || (fresh && (!known || isBetter(fresh.reading, known)))) {
        misses = 0;
        await this.#adopt(fresh, stop);
      }
      const isSettled = fresh && misses === 0 && this.sighting.value?.reading.doubts.length === 0;
      await sleep(isSettled ? PAUSE.following : PAUSE.searching);
    }
  }

  async #adopt(sighting: Sighting | undefined, stop: AbortSignal) {
    if (sighting) await follower.run((jobs) => jobs.startFollowing(sighting), stop);
    batch(() => {
      this.#show(undefined);
      this.sighting.value = sighting;
    });
  }

  async #follow(nextFrame: () => Promise<ImageBitmap>, stop: AbortSignal) {
    while (!stop.aborted) {
      const frame = await nextFrame();
      const followed = this.sighting.value;
      const corners = followed && (await follower.run((jobs) => jobs.follow(frame), stop));
      const found = corners && followed === this.sighting.value ? { frame, corners } : undefined;
      if (!found) frame.close();
      this.#show(found);
    }
  }

  #show(found: Camera["found"]["value"]): void {
    const last = this.found.value;
    this.found.value = found;
    last?.frame.close();
  }
}
