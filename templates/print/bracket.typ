// A knockout as a drawing. The data has several ways to divide it into pages, and the first with room for every name is used.
#import "parts.typ": *
#show: stationery.with(data.tournament + ": bracket")

#let margin = 10mm
#let heading-height = 14pt
#set page(flipped: true, margin: margin)

#let page-heading(number, count) = pad(bottom: 6pt, grid(
  columns: (1fr, 1fr),
  column-gutter: 12pt,
  align: (left, right),
  stack(
    spacing: 6pt,
    name-line(data.tournament, 20pt, weight: "bold"),
    name-line(data.event + ", " + data.dates + if count > 1 { " (page " + str(number) + " of " + str(count) + ")" }, 11pt),
  ),
  stack(spacing: 5pt, ..data.placed.map(line => name-line(line, 12pt))),
))

#let headings-height(band) = heading-height * if band.title == "" { 1 } else { 2.2 }

// The sizes of each band's parts, on a page with this much space.
#let measures(bands, space, most-rows) = {
  let height = space.height - bands.map(headings-height).sum() - 1pt
  let row = calc.min(height / bands.map(band => band.rows).sum(), calc.max(130pt, height / most-rows))
  bands.map(band => {
    let column = calc.min(space.width / band.columns.len(), 300pt)
    let width = column * 0.92
    let height = calc.min(row * 0.9, calc.max(52pt, space.height / most-rows))
    let size = calc.max(least-size, calc.min(height * 0.44, width / 11.5, 18pt))
    (row: row, column: column, width: width, height: height, size: size)
  })
}

#let number-width(game, sizes) = sizes.size * 0.5 * calc.max(2, game.number.len()) + 3pt

// A team that is not known yet is small and faint, which leaves room for a pencil.
#let team-line(slot, size) = {
  let weight = if slot.won { "bold" } else { "regular" }
  pad(x: 2pt, grid(
    columns: (1fr, auto),
    align: horizon,
    if slot.known { name-line(slot.name, size, weight: weight) } else { text(fill: faint, name-line(slot.name, least-size)) },
    if slot.result != "" { h(2pt) + text(size, weight: weight, slot.result) },
  ))
}

#let game-fits(game, sizes) = game.slots.all(slot => {
  let line = measure(team-line(slot, sizes.size), width: sizes.width - number-width(game, sizes))
  line.height + 4pt <= sizes.height / 2
})

#let game-box(game, sizes) = block(width: sizes.width, fill: white, stroke: 0.6pt, grid(
  columns: (number-width(game, sizes), 1fr),
  rows: (sizes.height / 2,) * 2,
  align: horizon,
  grid.hline(y: 1, start: 1, stroke: hairline),
  grid.cell(rowspan: 2, align: center + horizon, fill: luma(230), text(sizes.size * 0.85, game.number)),
  ..game.slots.map(slot => team-line(slot, sizes.size)),
))

#let band-drawing(band, sizes) = {
  let gutter = (sizes.column - sizes.width) / 2
  let top-edge = headings-height(band)
  let middle(row) = top-edge + (row + 0.5) * sizes.row

  block(width: 100%, height: top-edge + band.rows * sizes.row, {
    place(dy: 4pt, text(12pt, strong(band.title)))
    for join in band.joins {
      let turn = join.end.at(0) * sizes.column - gutter
      place(curve(
        stroke: 0.6pt,
        curve.move((join.start.at(0) * sizes.column + sizes.width, middle(join.start.at(1)))),
        curve.line((turn, middle(join.start.at(1)))),
        curve.line((turn, middle(join.end.at(1)))),
        curve.line((turn + gutter, middle(join.end.at(1)))),
      ))
    }
    for (index, column) in band.columns.enumerate() {
      let left-edge = index * sizes.column
      let title = box(width: sizes.width, fitted(text(least-size, fill: faint, column.title)))
      place(dx: left-edge, dy: top-edge - heading-height + 4pt, title)
      for game in column.games {
        place(dx: left-edge, dy: middle(game.row) - sizes.height / 2, game-box(game, sizes))
      }
    }
  })
}

#context {
  // The page's own width and height are those from before it is flipped.
  let width = page.height - 2 * margin
  let space = (width: width, height: page.width - 2 * margin - measure(page-heading(10, 10), width: width).height)
  let with-sizes(bands, way) = bands.zip(measures(bands, space, way.most_rows))
  let band-fits((band, sizes)) = band.columns.all(column => column.games.all(game => game-fits(game, sizes)))
  let has-room(way) = way.pages.all(bands => with-sizes(bands, way).all(band-fits))
  let way = data.ways.slice(0, -1).find(has-room)
  if way == none { way = data.ways.last() }

  for (index, bands) in way.pages.enumerate() {
    pagebreak(weak: true)
    stack(page-heading(index + 1, way.pages.len()), ..with-sizes(bands, way).map(pair => band-drawing(..pair)))
  }
}
