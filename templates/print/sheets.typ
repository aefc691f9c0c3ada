// Score sheets, each from a Paper (sheets/presenters/sheet/paper.py), with any disputes under their hands.
#import "parts.typ": *
#show: stationery.with(if data.len() == 1 { data.first().title } else { "Spades score sheets" })

// The score table has columns for the hand and the dealer, and then six for each side.
#let column-count = 14
#let side-starts = (2, 8)
#let bid-columns = (2, 3, 8, 9)
#let total-columns = (7, 13)

// Measuring is slow, so a name that is sure to fit is set as it is.
#let small-name(name) = if name.len() > 7 { name-line(name, least-size) } else { text(least-size, name) }

// The head has each team's name, or its players' above their bids, or both if the one says more than the other.
#let head-rows(sides, team-bids) = {
  let bidders = sides.map(side => side.headings.slice(0, 2))
  let says-more = sides.map(side => side.name) != bidders.map(names => names.join(" & "))
  let team-name(side) = table.cell(colspan: 6, inset: 6pt, name-line(side.name, 13pt, weight: "bold"))
  let headings(side) = if team-bids { side.headings } else { ("bid", "bid") + side.headings.slice(2) }
  (
    count: 1 + int(says-more) + if team-bids { 0 } else { 2 },
    cells: (
      ..if says-more { sides.map(team-name) },
      ..if not team-bids { bidders-rows(bidders, 6, 13pt) },
      ..sides.map(headings).flatten().map(title => text(9.5pt, title)),
    ),
  )
}

// Wide enough for a handle of 15 wide letters, where there is one.
#let dealer-column(rows) = {
  let words = rows.map(row => row.dealer.split(" ")).flatten()
  if words.any(word => word.len() > 12) { 3.5fr } else { 2.6fr }
}

// `totals` has a cell for each side. A row has a cell for every column, or else just one.
#let score-table(head, dealer-width, team-bids, rows, totals) = table(
  columns: (0.9fr, dealer-width) + (..if team-bids { (0.9fr, 1.8fr) } else { (1fr, 1fr) }, 1.05fr, 0.9fr, 1.1fr, 1.1fr) * 2,
  align: center + horizon,
  inset: (x: 2pt, y: 5pt),
  stroke: (x, y) => (
    left: if x == 0 or x in side-starts { 1pt } else { hairline },
    top: if y in (0, head.count) { 1pt } else if y != head.count - 1 or team-bids or x not in bid-columns { hairline },
  ),
  fill: (x, y) => if x in total-columns and y >= head.count - 1 { luma(240) },
  table.vline(x: column-count, stroke: 1pt),
  table.header(
    table.cell(rowspan: head.count, text(8.5pt)[Hand]),
    table.cell(rowspan: head.count, text(8.5pt)[Dealer]),
    ..head.cells,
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

// Where partners bid as a team, this has the names of those who went nil.
#let nil-cell(cell) = stack(
  spacing: 2.5pt,
  ..cell.was.map(was => strike(small-name(was))),
  small-name(cell.text),
  ..if cell.note != "" { (text(8pt, cell.note),) },
)

#let team-cells(cells, team-bids) = {
  let (first, second, ..figures, total) = cells
  let second-cell = if team-bids { nil-cell(second) } else { score-cell(second) }
  (score-cell(first), second-cell, ..figures.map(score-cell), score-cell(total, weight: "bold"))
}

#let hand-row(row, team-bids) = (
  table.cell(breakable: false, block(height: 5.5mm, score-cell((text: row.hand, was: (), note: row.note)))),
  small-name(row.dealer),
  ..row.teams.map(cells => team-cells(cells, team-bids)),
)

#let dispute-row(dispute) = (table.cell(colspan: column-count, align: left, inset: 6pt, text(least-size, {
  strong(dispute.lines.first())
  list(spacing: 0.5em, ..dispute.lines.slice(1).map(breakable))
})),)

// Disputes about no one hand come last.
#let all-rows(sheet) = {
  for row in sheet.rows {
    (hand-row(row, sheet.team_bids),) + sheet.disputes.filter(dispute => dispute.hand == row.hand).map(dispute-row)
  }
  if sheet.rows.len() == 0 { ((block(height: 5.5mm),) * column-count,) }
  let hands = sheet.rows.map(row => row.hand)
  sheet.disputes.filter(dispute => dispute.hand not in hands).map(dispute-row)
}

#let autograph(signature) = {
  let width = 44mm
  let height = 22mm
  if signature.typed != none {
    text(style: "italic", name-line(signature.typed, 20pt))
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
  set text(least-size)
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
  let head = head-rows(sheet.sides, sheet.team_bids)
  score-table(head, dealer-column(sheet.rows), sheet.team_bids, all-rows(sheet), totals)

  if sheet.notes.len() > 0 {
    block(above: 9pt, text(least-size, list(spacing: 0.5em, ..sheet.notes.map(breakable))))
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
