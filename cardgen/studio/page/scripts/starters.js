/** The title of each way to start a game, and a line about it.
 * @type {Record<string, [string, string]>} */
export const STARTS = {
  expansion: [
    "An expansion",
    "Add to this game, and change its cards, in a short file of your own",
  ],
  copy: ["A copy", "All of this game, as files that you can change"],
  text: ["Text prototype", "Plain type that saves ink, with cards in a CSV file"],
  stats: ["Art with stats", "A picture, a cost, attack and health"],
  party: ["Party game", "Prompts and answers"],
  playing: ["Playing cards", "Suits and corner indices"],
  trading: ["Trading cards", "Framed art, gradients and card text with symbols"],
};
