// Who plays whom, in alphabetical order and in type that reads from a few steps away.
#import "parts.typ": *
#show: stationery.with("Pairings")
#set page(margin: 12mm)

#let page-heading(list) = grid(
  columns: (1fr, 22mm),
  column-gutter: 12pt,
  stack(
    spacing: 8pt,
    name-line(list.title, 28pt, weight: "bold"),
    name-line(list.rounds + "   " + list.start, 18pt),
    name-line(data.event + "   Find your game: " + data.link, 11pt),
  ),
  image(bytes(data.qr), format: "svg", width: 22mm, alt: "QR code of the pairings page"),
)

#let team-cell(line) = stack(
  spacing: 6pt,
  name-line(line.name, 23pt, weight: "bold", least: 14pt),
  name-line(line.detail, 14pt),
)

#let place-cell(line) = if line.table == none {
  text(18pt, strong(line.status))
} else {
  text(14pt)[table #text(32pt, strong(str(line.table)))]
}

#for list in data.lists {
  page(grid(
    columns: (1fr, 40mm),
    inset: (y: 4.5pt),
    align: (left + horizon, right + horizon),
    stroke: (_, y) => (bottom: if y == 0 { 1pt } else { hairline }),
    grid.header(grid.cell(colspan: 2, page-heading(list))),
    ..list.lines.map(line => (grid.cell(breakable: false, team-cell(line)), place-cell(line))).flatten(),
  ))
}
