format: 1
title: Fogbound
subtitle: A race by lamplight for 2 to 4 skippers, in 20 minutes
version: "1.0"
language: en
credits: Fogbound is an example that comes with cardgen. Print it, change it and share it.
rules: rules.md
rulebook: {size: a5}
translations: {de: de.yaml}

parameters:
  hand: 3
  goal: 15

theme:
  colors:
    accent: "#14405c"
    sea: "#bfe0e6"
    mist: "#e6ecee"
    sand: "#f6ecd2"
    lamp: "#f2b134"
    rust: "#b3432b"
    moss: "#3d7550"
  fonts: {display: Cinzel, text: Alegreya}

decks:
  winds:
    title: Winds
    size: mini-euro
    front: wind
    back: emblem
    fields: {spaces: integer, art: icon}
    cards:
      - {name: Breath, count: 4, spaces: 1, art: feather, text: Then look at any one Fog tile.}
      - {name: Breeze, count: 6, spaces: 2, art: wind-slap, text: You may turn once on the way.}
      - {name: Gust, count: 5, spaces: 3, art: windsock, text: You may stop early.}
      - {name: Gale, count: 3, spaces: 4, art: whirlwind, text: You may cross reefs.}

  fog:
    title: Fog tiles
    kind: token
    shape: pointed-hexagon
    size: 28mm
    front: tile
    back: tile-back
    fields: {points: integer, art: icon, color: color}
    cards:
      - {name: Shoal, count: 5, points: 2, art: double-fish, color: accent}
      - {name: Island, count: 4, points: 3, art: game/island, color: moss}
      - {name: Hoard, count: 2, points: 5, art: open-treasure-chest, color: rust}
      - {name: Squall, count: 3, points: 0, art: big-wave, color: ink}

  boats:
    title: Boats
    kind: standee
    size: 18x24mm
    front: boat
    fields: {color: color}
    cards:
      - {name: Puffin, color: rust}
      - {name: Petrel, color: accent}
      - {name: Tern, color: moss}
      - {name: Skua, color: ink}

  lamps:
    title: Lamps
    kind: token
    shape: circle
    size: 14mm
    front: lamp
    fields: {color: color}
    cards:
      - {name: Puffin's lamp, color: rust}
      - {name: Petrel's lamp, color: accent}
      - {name: Tern's lamp, color: moss}
      - {name: Skua's lamp, color: ink}

  almanac:
    title: Almanac
    size: mini-euro
    front: almanac
    long_text: back
    cards:
      - name: Almanac
        count: 4
        text: |
          **1. Play a Wind.** Sail as many spaces as it shows, in a straight line. Stop before a reef, a boat or the edge of the chart.
          **2. Search the fog.** If you stop on a Fog tile, turn it over and keep it in your hold.
          **3. Draw a Wind.** If none are left, shuffle those that were played.
          **In a Squall** you lose the best tile in your hold, and the Squall too.
          **In a harbor** you unload. Move your lamp on by the points in your hold, and put those tiles aside.

  chart:
    title: Chart
    kind: board
    size: 350x250mm
    front: chart
    cards: [{name: The Sound}]

  log:
    title: Logbook
    size: a4
    front: log
    cards: [{name: Logbook}]
