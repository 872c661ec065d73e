// What the welcome page knows of the person's games, and going to one of them.
import { noteArrival } from "../arrival.js";
import { get, post } from "../server.js";

/** @type {Welcome} */
export const shelf = await get("welcome");
export const shelfNews = new EventTarget();

/** @param {string} name a route that changes the shelf @param {string} path */
export async function changeShelf(name, path) {
  await post(name, { path });
  Object.assign(shelf, await get("welcome"));
  shelfNews.dispatchEvent(new Event("change"));
}

/** @param {string} name a route that opens a game @param {object} body @param {string} [view] */
export async function enter(name, body, view = "") {
  document.body.inert = true;
  try {
    await post(name, body);
  } finally {
    document.body.inert = false;
  }
  noteArrival();
  location.assign(view ? `/#${view}` : "/");
}
