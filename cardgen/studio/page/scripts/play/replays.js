// Any view may ask for a game of bots to be shown at the table.

/** @type {ReplaySetup | null} */
let asked = null;

/** @param {ReplaySetup} setup */
export function openReplay(setup) {
  asked = setup;
  if (location.hash === "#play") dispatchEvent(new Event("hashchange"));
  else location.hash = "play";
}

export function takeAskedReplay() {
  const setup = asked;
  asked = null;
  return setup;
}
