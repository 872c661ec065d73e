// Draws a card with its art anywhere, without asking the server each time.
import { h } from "../dom.js";
import { post } from "../server.js";
import { placed } from "./framing.js";

/** @typedef {Record<"art" | "none" | "black" | "white", HTMLImageElement>} Layers */

/** @param {object} query as for a preview @returns {Promise<Layers | null>} */
export async function fetchLayers(query) {
  /** @type {Record<string, string>} */
  const sources = await post("art-layers", query);
  const images = Object.entries(sources).map(async ([name, src]) => {
    const image = h("img", { src });
    await image.decode();
    return [name, image];
  });
  return images.length ? Object.fromEntries(await Promise.all(images)) : null;
}

const [shown, reach] = [h("canvas"), h("canvas")];

/** Emptied, and at that size. @param {HTMLCanvasElement} canvas @param {HTMLImageElement} like */
function penOn(canvas, like) {
  Object.assign(canvas, { width: like.naturalWidth, height: like.naturalHeight });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @param {CanvasImageSource} image @param {GlobalCompositeOperation} [how] */
  const lay = (image, how = "source-over") => {
    pen.globalCompositeOperation = how;
    pen.drawImage(image, 0, 0);
  };
  return { pen, lay };
}

/**
 * Each pixel is the card with black art, plus the art times the difference that white art makes.
 * So masks, shading and text over the art stay as they print.
 * @param {HTMLCanvasElement} canvas @param {Layers} layers @param {ArtWindow} art @param {Framing} framing
 */
export function paint(canvas, layers, art, framing) {
  const [x, y, width, height] = placed(art, framing);
  const [difference, own, whole] = [reach, shown, canvas].map((each) => penOn(each, layers.none));
  /** @param {GlobalCompositeOperation} how */
  function layArt(how) {
    const [a, b, c, d, e, f] = art.matrix;
    own.pen.globalCompositeOperation = how;
    own.pen.scale(shown.width / art.card[0], shown.height / art.card[1]);
    own.pen.transform(a, b, c, d, e, f);
    own.pen.drawImage(layers.art, x, y, width, height);
    own.pen.resetTransform();
  }
  difference.lay(layers.white);
  difference.lay(layers.black, "difference");
  layArt("source-over");
  own.lay(reach, "multiply");
  own.lay(layers.black, "lighter");
  layArt("destination-in");
  whole.lay(layers.none);
  whole.lay(shown);
}
