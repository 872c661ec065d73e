import { h } from "../dom.js";

/** @param {NonNullable<LiveGame["result"]>} result @param {LiveGame} game @param {number} players */
function verdict({ winners }, { seats }, players) {
  const isATeam = players > 1 && winners.length === players;
  if (!winners.length) return "The game is over";
  if (seats.length && seats.every((seat) => winners.includes(seat)))
    return isATeam ? "You all win!" : "You win!";
  const names = new Intl.ListFormat("en").format(winners.map((seat) => `${seat + 1}`));
  return winners.length > 1 ? `Seats ${names} win` : `Seat ${names} wins`;
}

/** @param {LiveGame} game @param {number} players @param {HTMLElement} again */
export const endingPanel = (game, players, again) =>
  game.result &&
  h(
    "div",
    { className: "row ending", role: "status" },
    h("h2", "", verdict(game.result, game, players)),
    h("span", "", game.result.lines.join(" ")),
    again,
  );
