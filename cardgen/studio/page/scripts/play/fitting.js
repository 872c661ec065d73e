const SCALES = [1.6, 1.45, 1.3, 1.15, 1, 0.9, 0.8, 0.7];

/**
 * Gives a function that makes the cards small enough for the whole table to show. They grow again
 * only when it is told to start afresh or the window changes, so that they do not pulse.
 * @param {HTMLElement} felt
 */
export function fitter(felt) {
  let step = 0;
  function fit(isAfresh = false) {
    for (step = isAfresh ? 0 : step; ; step += 1) {
      felt.style.setProperty("--scale", `${SCALES[step]}`);
      if (felt.scrollHeight <= felt.clientHeight || step === SCALES.length - 1) return;
    }
  }
  addEventListener("resize", () => fit(true));
  return fit;
}
