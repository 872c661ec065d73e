// Whether this game has just been opened from the welcome page.

export const noteArrival = () => sessionStorage.setItem("arrived", "yes");

/** It is so for one loading of the page. */
export function takeArrival() {
  const hasArrived = Boolean(sessionStorage.getItem("arrived"));
  sessionStorage.removeItem("arrived");
  return hasArrived;
}
