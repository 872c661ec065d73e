// Where a framing puts the art. layout/art/framing.py has the same sums, for print.

export const FIELD = "art_framing";
export const MOST_ZOOM = 10;
const AXES = [0, 1];

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {ArtWindow} art @param {Framing} framing @returns {number[]} its box */
export function placed({ window, size }, { focus, zoom }) {
  const corner = AXES.map((axis) => {
    const [room, length] = [window[axis + 2], size[axis] * zoom];
    const [start, spare] = [room / 2 - focus[axis] * length, room - length];
    return window[axis] + clamp(start, Math.min(spare, 0), Math.max(spare, 0));
  });
  return [...corner, size[0] * zoom, size[1] * zoom];
}

/** The framing that puts the art's corner as near here as it can go. @param {ArtWindow} art @param {number[]} corner @param {number} zoom @returns {Framing} */
function framingAt(art, corner, zoom) {
  /** @param {number[]} at */
  const focusAt = (at) =>
    AXES.map((axis) => {
      const centre = art.window[axis] + art.window[axis + 2] / 2;
      return clamp((centre - at[axis]) / (art.size[axis] * zoom), 0, 1);
    });
  return { focus: focusAt(placed(art, { focus: focusAt(corner), zoom })), zoom };
}

/** @param {ArtWindow} art @param {Framing} framing @param {number[]} by */
export function moved(art, framing, by) {
  const [x, y] = placed(art, framing);
  return framingAt(art, [x + by[0], y + by[1]], framing.zoom);
}

/** What is at the point, or else at the centre, stays there. @param {ArtWindow} art @param {Framing} framing @param {number} wanted @param {number[]} [point] */
export function zoomed(art, framing, wanted, point) {
  const [box, zoom] = [placed(art, framing), clamp(wanted, 1, MOST_ZOOM)];
  const corner = AXES.map((axis) => {
    const still = point?.[axis] ?? art.window[axis] + art.window[axis + 2] / 2;
    return still - ((still - box[axis]) * zoom) / framing.zoom;
  });
  return framingAt(art, corner, zoom);
}

/** As the card's field has it. It is empty if the art is where it would be anyway. @param {ArtWindow} art @param {Framing} framing */
export function written(art, framing) {
  /** @param {Framing} own */
  const text = ({ focus, zoom }) => {
    const times = Number(zoom.toFixed(2));
    const shares = focus.map((share) => `${Number((share * 100).toFixed(1))}%`);
    return [...shares, ...(times > 1 ? [`${times}x`] : [])].join(" ");
  };
  return text(framing) === text(art.usual) ? "" : text(framing);
}

/** Only what `written` gives: the server reads all else. @param {ArtWindow} art @param {string} text @returns {Framing | null} */
export function read(art, text) {
  const match = /^([\d.]+)% ([\d.]+)%(?: ([\d.]+)x)?$/.exec(text);
  if (!match) return text ? null : art.usual;
  const [across, down, zoom] = match.slice(1).map((part) => Number(part ?? 1));
  return { focus: [across / 100, down / 100], zoom: clamp(zoom || 1, 1, MOST_ZOOM) };
}
