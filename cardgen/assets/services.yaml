# What each print service takes. A file given with --services is merged over this one.
# Under `sizes` and `booklets`, a trim has its upload in pixels, where the service takes images.
# In the longer form a product's name has its `size`, `shape`, `pixels` and printed `sides`.
# Of two products of one size, the files are made for the later.
format: 1

gamecrafter:
  title: The Game Crafter
  dpi: 300
  bleed: 0.125in
  safe: 0.125in
  # Unconfirmed: these names follow public projects, not the service's own rule.
  front_name: "{name}[face,{count}]"
  back_name: "{name}[back,{count}]"
  page_multiple: 4
  most_pages: 40
  # A thicker booklet has another template, whose size the sources do not give.
  most_thin_pages: 20
  # The pixels are those on which khenn/thegamecrafter-mcp and templative/templative-electron
  # agree. The trims are from the second.
  sizes:
    poker: 825x1125
    euro-poker: 825x1125
    bridge: 750x1125
    mini: 600x825
    tarot: 900x1500
    small-square: 825x825
    euro-square: 900x900
    square: 1125x1125
    jumbo: 1125x1725
    hex: 1200x1050
    # Other cards
    business-deck: {size: 2x3.5in, pixels: 675x1125}
    card-crafting-deck: {size: 2.657x4.704in, pixels: 900x1500}
    circle-deck: {size: 3.5in, shape: circle, pixels: 1125x1125}
    divider-deck: {size: 3x3.5in, pixels: 975x1125}
    domino-deck: {size: 1.75x3.5in, pixels: 600x1125}
    micro-deck: {size: 1.25x1.75in, pixels: 450x600}
    mint-tin-deck: {size: 52x87mm, pixels: 750x1125}
    us-game-deck: {size: 56x87mm, pixels: 750x1125}
    # Chits
    small-square-chit: {size: 0.5in, pixels: 225x225}
    medium-square-chit: {size: 0.75in, pixels: 300x300}
    large-square-chit: {size: 1in, pixels: 375x375}
    small-circle-chit: {size: 0.5in, shape: circle, pixels: 225x225}
    medium-circle-chit: {size: 0.75in, shape: circle, pixels: 300x300}
    large-circle-chit: {size: 1in, shape: circle, pixels: 375x375}
    domino-chit: {size: 1x2in, pixels: 375x675}
    strip-chit: {size: 1x3in, pixels: 375x975}
    square-shard: {size: 0.75in, pixels: 300x300}
    circle-shard: {size: 0.75in, shape: circle, pixels: 300x300}
    hex-shard: {size: 0.75x0.66in, shape: hexagon, pixels: 300x300}
    # Tiles
    mini-square-tile: {size: 1.25in, pixels: 450x450}
    small-square-tile: {size: 2in, pixels: 675x675}
    medium-square-tile: {size: 2.5in, pixels: 825x825}
    large-square-tile: {size: 3.5in, pixels: 1125x1125}
    mini-circle-tile: {size: 1.25in, shape: circle, pixels: 450x450}
    mini-hex-tile: {size: 1.25x1.08in, shape: hexagon, pixels: 450x450}
    small-hex-tile: {size: 2x1.75in, shape: hexagon, pixels: 675x600}
    medium-hex-tile: {size: 2.5x2.2in, shape: hexagon, pixels: 825x750}
    large-hex-tile: {size: 3.75x3.25in, shape: hexagon, pixels: 1200x1050}
    domino-tile: {size: 2x4in, pixels: 675x1275}
    # Boards
    small-square-board: {size: 4in, pixels: 1275x1275}
    quarter-board: {size: 5in, pixels: 1575x1575}
    square-board: {size: 8in, pixels: 2475x2475}
    large-square-board: {size: 10in, pixels: 3075x3075}
    sliver-board: {size: 2x8in, pixels: 675x2475}
    strip-board: {size: 2x10in, pixels: 675x3075}
    domino-board: {size: 4x8in, pixels: 1275x2475}
    skinny-board: {size: 4x10in, pixels: 1275x3075}
    half-board: {size: 5x10in, pixels: 1575x3075}
    accordion-board: {size: 8x16in, pixels: 2475x4875}
    bi-fold-board: {size: 9x18in, pixels: 2775x5475, sides: 1}
    medium-six-fold-board: {size: 16in, pixels: 4875x4875, sides: 1}
    quad-fold-board: {size: 18in, pixels: 5475x5475, sides: 1}
    large-quad-fold-board: {size: 20in, pixels: 6075x6075, sides: 1}
    six-fold-board: {size: 27x18in, pixels: 8175x5475, sides: 1}
    # Mats
    us-game-mat: {size: 3.25x4.5in, pixels: 1050x1425}
    placard-mat: {size: 4x3in, pixels: 1275x975}
    invader-mat: {size: 4x3.5in, pixels: 1275x1125}
    postcard-mat: {size: 6x4in, pixels: 1875x1275}
    small-square-mat: {size: 4in, pixels: 1275x1275}
    quarter-mat: {size: 5in, pixels: 1575x1575}
    square-mat: {size: 8in, pixels: 2475x2475}
    spinner-mat: {size: 8in, pixels: 2475x2475}
    bi-fold-mat: {size: 8in, pixels: 2475x2475}
    large-square-mat: {size: 10in, pixels: 3075x3075}
    sliver-mat: {size: 2x8in, pixels: 675x2475}
    strip-mat: {size: 2x10in, pixels: 675x3075}
    domino-mat: {size: 4x8in, pixels: 1275x2475}
    skinny-mat: {size: 4x10in, pixels: 1275x3075}
    half-mat: {size: 5x10in, pixels: 1575x3075}
    small-bi-fold-mat: {size: 5.5x7in, pixels: 1725x2175}
    small-quad-fold-mat: {size: 7x11in, pixels: 2175x3375}
    quad-fold-mat: {size: 11x17in, pixels: 3375x5175}
    small-game-mat: {size: 10x16in, pixels: 3075x4875, sides: 1}
    big-mat: {size: 10x16in, pixels: 3075x4875}
    hex-mat: {size: 5.25x4.5in, shape: hexagon, pixels: 1650x1425}
    large-hex-mat: {size: 9.5x8.25in, shape: hexagon, pixels: 2925x2550}
    mint-tin-accordion-4: {size: 208x87mm, pixels: 2550x1125}
    mint-tin-accordion-6: {size: 312x87mm, pixels: 3825x1125}
    mint-tin-accordion-8: {size: 416x87mm, pixels: 5025x1125}
    medium-game-mat: {size: 24x14in, pixels: 7275x4275, sides: 1}
    # Pads and money
    small-score-pad: {size: 3.5x5.5in, pixels: 1125x1725}
    medium-score-pad: {size: 4.5x8in, pixels: 1425x2475}
    large-score-pad: {size: 8x10in, pixels: 2475x3075}
    play-money: {size: 2x3.5in, pixels: 675x1125}
  booklets:
    small-booklet: {size: 2.5x3.5in, pixels: 825x1125}
    tarot-booklet: {size: 2.75x4.75in, pixels: 900x1500}
    medium-booklet: {size: 3.5x5in, pixels: 1125x1575}
    tall-booklet: {size: 4.5x8in, pixels: 1425x2475}
    large-booklet: {size: 5x8in, pixels: 1575x2475}
    jumbo-booklet: {size: 8x10in, pixels: 2475x3075}

mpc:
  title: MakePlayingCards
  dpi: 300
  bleed: 0.12in
  safe: 0.12in  # unconfirmed
  most_cards: 612
  # A name with {copy} in it gives a file for each copy.
  front_name: "fronts/{copy} {name}"
  back_name: "backs/{copy} {name}"
  sizes:
    poker: 822x1122
    euro-poker: 816x1110

drivethru:
  title: DriveThruCards
  dpi: 300
  bleed: 0.125in
  safe: 0.125in
  most_ink: 240
  # Only poker is confirmed.
  sizes: {poker: , bridge: , euro-poker: , tarot: , square: }
