// Pairing slips, six to a page, to cut apart. Each is from a BlankSheet (sheets/printing/pdf.py).
#import "parts.typ": *
#show: stationery.with("Pairing slips")
#set page(margin: 8mm)

#let team(title, names) = name-line(titled(title, names), 14pt, weight: "bold")

// The code takes the height that the names leave.
#let slip-face(slip) = align(center + horizon, grid(
  columns: 1fr,
  rows: (auto,) * 5 + (1fr, auto),
  row-gutter: 6pt,
  fitted(text(20pt)[*Game #slip.game*#if slip.table != none [, table #slip.table]]),
  name-line(slip.round, 11pt),
  team(slip.titles.first(), slip.players.slice(0, 2)),
  text(10pt)[against],
  team(slip.titles.last(), slip.players.slice(2)),
  image(bytes(slip.qr), format: "svg", width: 100%, height: 100%, fit: "contain", alt: "QR code of this game"),
  [Scan with the Camera app to keep score.],
))

#for slips in data.chunks(6) {
  page(grid(
    columns: (1fr, 1fr),
    rows: (1fr, 1fr, 1fr),
    inset: 4mm,
    stroke: (paint: faint, thickness: 0.4pt, dash: "dashed"),
    ..slips.map(slip-face),
  ))
}
