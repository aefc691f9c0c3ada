// Table cards, four to a page, to cut apart.
#import "parts.typ": *
#show: stationery.with("Table cards")
#set page(margin: 8mm)

#let card-face(card) = align(center + horizon, stack(
  spacing: 9pt,
  name-line(data.event, 12pt),
  text(38pt, strong("Table " + card.number)),
  image(bytes(card.qr), format: "svg", width: 56mm, alt: "QR code of this table"),
  text(16pt)[*Scan with the Camera app,* \ *then tap your game.*],
  [No camera? Go to],
  fitted(text(font: "DejaVu Sans Mono", data.address)),
  [tap *Join with a code*, and type],
  text(22pt, font: "DejaVu Sans Mono", strong(card.code)),
))

#for cards in data.cards.chunks(4) {
  page(grid(
    columns: (1fr, 1fr),
    rows: (1fr, 1fr),
    inset: 6mm,
    stroke: (paint: faint, thickness: 0.4pt, dash: "dashed"),
    ..cards.map(card-face),
  ))
}
