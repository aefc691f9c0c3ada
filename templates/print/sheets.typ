// Score sheets, each from a Paper (sheets/presenters/sheet/paper.py), with any disputes under their hands.
#import "parts.typ": *
#show: stationery.with(if data.len() == 1 { data.first().title } else { "Spades score sheets" })

// The score table has columns for the hand and the dealer, and then six for each side.
#let column-count = 14
#let side-starts = (2, 8)
#let total-columns = (7, 13)

#let side-headings(side) = side.headings.map(title => fitted-text(title, 9.5pt, safe-length: 4))

// `sides` have a name and six headings. `totals` has a cell for each side.
// A row has a cell for every column, or else just one, which is as tall as it needs to be.
#let score-table(sides, rows, totals, row-height) = table(
  columns: (0.85fr, 1.25fr) + (1.15fr, 1.15fr, 1fr, 0.9fr, 1.15fr, 1.1fr) * 2,
  rows: (auto, auto) + rows.map(row => if row.len() == 1 { auto } else { row-height }) + (auto,),
  align: center + horizon,
  inset: (x: 2.5pt, y: 5pt),
  stroke: (x, y) => (
    left: if x == 0 or x in side-starts { 1pt } else { hairline },
    top: if y in (0, 2) { 1pt } else { hairline },
  ),
  fill: (x, y) => if x in total-columns and y > 0 { luma(240) },
  table.vline(x: column-count, stroke: 1pt),
  table.header(
    table.cell(rowspan: 2, text(8.5pt)[Hand]),
    table.cell(rowspan: 2, text(8.5pt)[Dealer]),
    ..sides.map(side => table.cell(colspan: 6, inset: 6pt, {
      text(if side.name.len() > 45 { 10pt } else { 13pt }, strong(breakable(side.name)))
    })),
    ..sides.map(side-headings).flatten(),
  ),
  ..rows.flatten(),
  table.hline(stroke: 1pt),
  table.cell(colspan: 2)[*Total*],
  ..totals.map(total => table.cell(colspan: 6, inset: 7pt, total)),
  table.hline(stroke: 1pt),
)

// A value, after any that it replaced, with its note below.
#let score-cell(cell, weight: "regular") = {
  let value = text(13pt, weight: weight, cell.text)
  if cell.was.len() > 0 or cell.text.clusters().len() > 4 {
    let struck = cell.was.map(was => text(11pt, fill: luma(60), strike(stroke: 0.5pt, extent: 1.5pt, was)))
    value = fitted((..struck, value).join(h(3.5pt)))
  }
  if cell.note == "" { value } else { stack(spacing: 2.5pt, value, fitted-text(cell.note, 8pt, safe-length: 7)) }
}

#let team-cells(cells) = {
  let (..figures, total) = cells
  (..figures.map(score-cell), score-cell(total, weight: "bold"))
}

#let hand-row(row) = (
  score-cell((text: row.hand, was: (), note: row.note)),
  fitted-text(row.dealer, 9.5pt),
  ..row.teams.map(team-cells),
)

#let dispute-row(dispute) = (table.cell(colspan: column-count, align: left, inset: 6pt, text(9.5pt, {
  strong(dispute.lines.first())
  list(spacing: 0.5em, ..dispute.lines.slice(1).map(breakable))
})),)

// Disputes about no one hand come last.
#let all-rows(sheet) = {
  for row in sheet.rows {
    (hand-row(row),) + sheet.disputes.filter(dispute => dispute.hand == row.hand).map(dispute-row)
  }
  if sheet.rows.len() == 0 { (([],) * column-count,) }
  let hands = sheet.rows.map(row => row.hand)
  sheet.disputes.filter(dispute => dispute.hand not in hands).map(dispute-row)
}

#let autograph(signature) = {
  let width = 44mm
  let height = 22mm
  if signature.typed != none {
    fitted(text(20pt, style: "italic", signature.typed))
  } else if signature.strokes == () {
    pad(bottom: 3mm, text(12pt)[Signed])
    v(3mm)
  } else {
    box(width: width, height: height, for coordinates in signature.strokes {
      // A stroke is x, y, x, y and so on, in a box of 600 by 300.
      let points = coordinates.chunks(2).map(((x, y)) => (width * x / 600, height * y / 300))
      let ink = (thickness: 1pt, cap: "round", join: "round")
      let segments = points.map(point => curve.line(point))
      place(top + left, curve(stroke: ink, curve.move(points.first()), ..segments))
    })
  }
}

#let signature-line(side) = {
  let signature = side.signature
  block(height: 23mm, width: 100%, below: 4pt, stroke: (bottom: 0.7pt), align(center + bottom, {
    if signature == none {
      pad(bottom: 3mm, text(12pt, fill: faint, side.in_place_of_signature))
    } else {
      autograph(signature)
      if signature.void {
        place(center + horizon, rotate(-8deg, box(stroke: 1.5pt, fill: white, inset: 5pt, text(16pt)[*VOID*])))
      }
    }
  }))
  set text(9pt)
  if signature != none [#strong(breakable(signature.name)), #signature.when \ ]
  [for #breakable(side.name)]
}

#let score-sheet(sheet) = {
  grid(
    columns: (1fr, 45%),
    align: (left + horizon, right + horizon),
    masthead(if sheet.event == "" { sheet.started } else { [#breakable(sheet.event) \ #sheet.started] }),
    box(stroke: if sheet.signed { 0.6pt } else { 2pt }, inset: 6pt, radius: 2pt, {
      align(center, strong(breakable(sheet.signing_status)))
    }),
  )
  v(2pt)
  par(text(10pt, sheet.facts.map(((label, words)) => [#strong(label) #breakable(words)]).join(h(0.7em))))

  if sheet.disputes.len() > 0 { par[*For hosts only:* this copy has the disputes.] }
  let totals = sheet.sides.map(side => grid(
    columns: (1fr, auto),
    align: (left + horizon, right + horizon),
    text(9pt)[#if side.won [*Winners.* ]#side.bags],
    text(18pt, strong(side.score)),
  ))
  score-table(sheet.sides, all-rows(sheet), totals, 9.1mm)

  if sheet.notes.len() > 0 {
    block(above: 9pt, text(9.5pt, list(spacing: 0.5em, ..sheet.notes.map(breakable))))
  }
  if "boxes" in sys.inputs {
    text(8.5pt, strong({
      [A box stands for a letter that this computer has no font for. ]
      [The QR code leads to the names as typed.]
    }))
  }

  block(breakable: false, above: 14pt, {
    let size = if sheet.headline.len() > 70 { 11pt } else { 15pt }
    [#text(size, strong(breakable(sheet.headline + "."))) #h(4pt) #sheet.reason]
    v(2pt)
    grid(
      columns: (1fr, 1fr, 30mm),
      column-gutter: 7mm,
      ..sheet.sides.map(signature-line),
      align(center, stack(
        spacing: 3pt,
        image(bytes(sheet.qr), format: "svg", width: 28mm, alt: "QR code of this sheet's page"),
        text(9pt, font: "DejaVu Sans Mono", sheet.fingerprint),
        text(7.5pt)[Scan to see if this \ printout is current],
      )),
    )
  })
}

#let photo-page(sheet) = grid(
  columns: 1fr,
  rows: (auto, 1fr),
  row-gutter: 10pt,
  [#text(16pt)[*The signed paper*] \ #breakable(sheet.title). #breakable(sheet.photo.caption).],
  image(bytes(sheet.photo.svg), format: "svg", width: 100%, height: 100%, fit: "contain", alt: "The signed paper"),
)

// Pages are numbered only in a single sheet: counting them makes Typst lay the whole document out again.
#for sheet in data {
  let numbered = if data.len() == 1 { context [Page #counter(page).display("1 of 1", both: true)] }
  let footer = text(8pt, fill: faint)[
    Spades Sheets #h(1em) Fingerprint #sheet.fingerprint #h(1fr)
    #if not sheet.signed [*Not fully signed* #h(1em)] #numbered
  ]
  page(footer: footer, score-sheet(sheet))
  if sheet.photo != none { page(footer: footer, photo-page(sheet)) }
}
