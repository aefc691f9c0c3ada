// What the printed documents share. They are black and white. Their data's strings are shown, never run.
#let data = json(bytes(sys.inputs.data))
#let faint = luma(90)
#let hair = 0.4pt + luma(130)

#let stationery(title, body) = {
  set document(title: title)
  set text(font: "Libertinus Serif", size: 11pt, number-width: "tabular", ligatures: false, hyphenate: false)
  set par(leading: 0.45em, spacing: 0.7em)
  set page(paper: sys.inputs.paper, margin: (x: 15mm, top: 14mm, bottom: 17mm))
  body
}

// A long name has to give way, not the layout: these let a long word break, or shrink a line to fit.
#let long-word = regex("\\S{24,}")
#let breakable(words) = if words.contains(long-word) {
  show long-word: word => word.text.clusters().map(box).join()
  [#words]
} else { words }
#let fitted(body) = layout(room => {
  let wanted = measure(body).width
  if wanted <= room.width { body } else { scale(room.width / wanted * 100%, reflow: true, box(width: wanted + 1pt, body)) }
})
// Measuring is slow, so what is surely short enough is left alone.
#let label(words, size, longest) = if words.len() > longest { fitted(text(size, words)) } else { text(size, words) }

#let masthead(below) = stack(spacing: 6pt, text(21pt)[♠#h(5pt)*Spades score sheet*], below)

// `sides` have a name and two bid headings. Each of `rows` is 14 cells, and `totals` is one cell for each side.
#let score-table(sides, rows, totals, row-height) = table(
  columns: (0.85fr, 1.25fr) + (1.15fr, 1.15fr, 1fr, 0.9fr, 1.15fr, 1.1fr) * 2,
  rows: (auto, auto) + (row-height,) * rows.len() + (auto,),
  align: center + horizon,
  inset: (x: 2.5pt, y: 5pt),
  stroke: (x, y) => (left: if x in (0, 2, 8) { 1pt } else { hair }, top: if y in (0, 2) { 1pt } else { hair }),
  fill: (x, y) => if x in (7, 13) and y > 0 { luma(240) },
  table.vline(x: 14, stroke: 1pt),
  table.header(
    table.cell(rowspan: 2, text(8.5pt)[Hand]),
    table.cell(rowspan: 2, text(8.5pt)[Dealer]),
    ..sides.map(side => table.cell(colspan: 6, inset: 6pt, {
      text(if side.name.len() > 45 { 10pt } else { 13pt }, strong(breakable(side.name)))
    })),
    ..sides.map(side => (..side.bid_headings, "Tricks", "Bags", "Points", "Total")).flatten()
      .map(title => label(title, 9.5pt, if title in ("Tricks", "Points", "Total") { 6 } else { 4 })),
  ),
  ..rows.flatten(),
  table.hline(stroke: 1pt),
  table.cell(colspan: 2)[*Total*],
  ..totals.map(total => table.cell(colspan: 6, inset: 7pt, total)),
  table.hline(stroke: 1pt),
)
