// Large-print sheets to fill in with a pencil, each from a BlankSheet (sheets/printing/pdf.py).
#import "parts.typ": *
#show: stationery.with("Blank score sheets")
#set page(margin: (x: 10mm, y: 11mm))
#set text(14pt)

#let heavy = 1.2pt
#let hand-column = 16mm

// A line to write on.
#let gap(width) = box(width: width, height: 0.7em, stroke: (bottom: 0.6pt))
#let number-or-gap(number) = if number == none { gap(18mm) } else { str(number) }

#let team-name(title, names) = if names.first() == "" {
  pad(top: 5mm)[#gap(1fr) & #gap(1fr)]
} else {
  name-line(titled(title, names), 19pt, weight: "bold", least: 13pt)
}

#let head(sheet) = grid(
  columns: (1fr, auto, auto),
  column-gutter: 2mm,
  align: (left + horizon, right + horizon, horizon),
  stack(
    spacing: 11pt,
    fitted(text(34pt)[*Game #number-or-gap(sheet.game)* #h(6mm) Table #number-or-gap(sheet.table)]),
    ..if sheet.round != "" { (name-line(sheet.round, 18pt, weight: "bold"),) },
    name-line("♠ " + sheet.event, 14pt),
  ),
  ..if sheet.qr != none {
    (
      text(11pt)[Rather use a phone? \ Scan with the \ Camera app.],
      image(bytes(sheet.qr), format: "svg", width: 36mm, alt: "QR code of this game"),
    )
  },
)

// One team's columns, each as its heading and its share of the width.
#let side-columns(sheet) = {
  let bids = if sheet.team_bids { ([Bid], [Nil]) } else { ([Bid], [Bid]) }
  (
    ..bids.map(title => (title, 1.15fr)),
    ([#sheet.tricks], 1.15fr),
    ..if sheet.has_nils { (([Nil \ took], 0.9fr),) },
    ([Bags], 0.9fr),
    ([Points], 1.25fr),
    ([*Total*], 1.45fr),
  )
}

// Its rows share whatever height the page has left.
#let hands-table(sheet) = {
  let each = side-columns(sheet).len()
  let columns = side-columns(sheet) * 2
  let teams = sheet.players.chunks(2)
  let has-bidders = not sheet.team_bids and sheet.players.first() != ""
  let team-cells = sheet.titles.zip(teams).map(((title, names)) => table.cell(colspan: each, inset: 7pt, {
    if not has-bidders { team-name(title, names) } else if title != none { name-line(title, 16pt, weight: "bold") }
  }))
  let has-team-row = not has-bidders or sheet.titles != (none, none)
  let head-rows = 1 + int(has-team-row) + 2 * int(has-bidders)
  let numbers = range(1, sheet.hands + 1).map(number => text(18pt, strong(str(number))))
  let hand-names = numbers + (text(11pt)[extra],) * sheet.spare_rows
  table(
    columns: (hand-column, ..columns.map(((title, width)) => width)),
    rows: (auto,) * head-rows + (1fr,) * hand-names.len(),
    align: (x, y) => if x == 0 and y >= head-rows { left + horizon } else { center + horizon },
    inset: (x, y) => if x == 0 { 3pt } else { (x: 1.5pt, y: 5pt) },
    stroke: (x, y) => (
      left: if x in (0, 1, each + 1) { heavy } else { 0.5pt },
      top: if y in (0, head-rows) { heavy } else if y == head-rows - 1 and has-bidders and x in (1, 2, each + 1, each + 2) {
        none
      } else { 0.5pt },
    ),
    fill: (x, y) => if y >= head-rows - 1 and x in (each, 2 * each) { luma(240) },
    table.vline(x: 2 * each + 1, stroke: heavy),
    table.cell(rowspan: head-rows, inset: 2pt, text(12pt)[Hand, dealer]),
    ..if has-team-row { team-cells },
    ..if has-bidders { bidders-rows(teams, each, 18pt) },
    ..columns.map(((title, width)) => text(12pt, title)),
    ..hand-names.map(name => (name,) + ([],) * (2 * each)).flatten(),
  )
}

// Under each team's columns: its final score, the winners' box, and its signature.
#let ending(sheet) = {
  let signer(names) = align(left + bottom, text(fill: faint, {
    name-line("One player of " + if names.first() == "" { "this team" } else { names.join(" & ") }, 11pt)
  }))
  let result = grid(
    columns: (1fr, auto, auto),
    column-gutter: 2.5mm,
    align: horizon,
    box(width: 42mm, height: 14mm, stroke: 2pt),
    box(width: 9mm, height: 9mm, stroke: heavy),
    text(16pt)[*Winners*],
  )
  table(
    columns: (hand-column, 1fr, 1fr),
    rows: (auto, 17mm),
    align: center + horizon,
    inset: (x, y) => if x == 0 { 2pt } else { (x: 3mm, y: 2mm) },
    stroke: heavy,
    [*Final score*], ..(align(left, result),) * 2,
    [*Sign here*], ..sheet.players.chunks(2).map(signer),
  )
}

#for sheet in data {
  page(grid(
    columns: 1fr,
    rows: (auto, auto, 1fr, auto, auto, auto),
    head(sheet),
    pad(top: 5mm, bottom: 3mm)[*First dealer* #gap(1fr) #h(3mm) *To the dealer's left* #gap(1fr)],
    hands-table(sheet),
    ending(sheet),
    pad(top: 5mm, stack(
      spacing: 5mm,
      [*Substitute* #gap(2fr) for #gap(2fr) from hand #gap(10mm)],
      [*Ruling* on hand #gap(10mm): #gap(3fr) Host #gap(1fr)],
    )),
    pad(top: 3mm, text(if sheet.rules.len() > 400 { 10pt } else { 12pt })[
      *The winners take this sheet to a host.* #sheet.rules
    ]),
  ))
}
