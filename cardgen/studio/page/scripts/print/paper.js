// The countries that print on US Letter, according to the Unicode CLDR. The rest use A4.
const OF_LETTER = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

/** The one that was last chosen for any game, or else that of the browser's country. */
export function usualPaper() {
  const { region = "" } = new Intl.Locale(navigator.language).maximize();
  return localStorage.getItem("paper") ?? (OF_LETTER.includes(region) ? "letter" : "a4");
}

/** @param {string} paper */
export const keepPaper = (paper) => localStorage.setItem("paper", paper);
