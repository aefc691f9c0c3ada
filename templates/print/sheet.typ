// One score sheet, in black and white. Its data is a Paper (sheets/printing/paper.py); strings are shown, never run.
#let sheet = json(bytes(sys.inputs.data))
#let faint = luma(90)
#let hair = 0.4pt + luma(130)

#set document(title: sheet.title)
#set text(font: "Libertinus Serif", size: 11pt, number-width: "tabular", ligatures: false, hyphenate: false)
#set par(leading: 0.45em, spacing: 0.7em)
#set page(paper: sys.inputs.paper, margin: (x: 15mm, top: 14mm, bottom: 17mm), footer: context {
  set text(8pt, fill: faint)
  [Spades Sheets #h(1em) Fingerprint #sheet.fingerprint #h(1fr)]
  [#if not sheet.signed [*Not fully signed* #h(1em)] Page #counter(page).display("1 of 1", both: true)]
})

// A long name has to give way, not the layout: these keep to one line, or let a long word break.
#let fitted(body) = layout(room => {
  let wanted = measure(body).width
  if wanted <= room.width { body } else { scale(room.width / wanted * 100%, reflow: true, box(width: wanted + 1pt, body)) }
})
#show regex("\S{24,}"): word => word.text.clusters().map(box).join()

#let box-of(cell, weight: "regular") = {
  let struck = cell.was.map(was => text(11pt, fill: luma(60), strike(stroke: 0.5pt, extent: 1.5pt, was)))
  let note = if cell.note != "" { (fitted(text(8pt, cell.note)),) } else { () }
  stack(spacing: 2.5pt, fitted((..struck, text(13pt, weight: weight, cell.text)).join(h(3.5pt))), ..note)
}

#let autograph(signature) = {
  let (width, height) = (44mm, 22mm)
  if signature.typed != none {
    fitted(text(20pt, style: "italic", signature.typed))
    v(3mm)
  } else {
    box(width: width, height: height, for points in signature.strokes {
      let pairs = points.chunks(2).map(((x, y)) => (width * x / 600, height * y / 300))
      let pen = (thickness: 1pt, cap: "round", join: "round")
      place(top + left, curve(stroke: pen, curve.move(pairs.first()), ..pairs.map(pair => curve.line(pair))))
    })
  }
}

#let signing(side) = {
  let signature = side.signature
  block(height: 23mm, width: 100%, below: 4pt, stroke: (bottom: 0.7pt), align(center + bottom, {
    if signature == none {
      pad(bottom: 3mm, text(12pt, fill: faint)[Not signed])
    } else {
      autograph(signature)
      if signature.void {
        place(center + horizon, rotate(-8deg, box(stroke: 1.5pt, fill: white, inset: 5pt, text(16pt)[*VOID*])))
      }
    }
  }))
  set text(9pt)
  if signature != none [#strong(signature.name), #signature.when \ ]
  [for #side.name]
}

#grid(
  columns: (1fr, 45%),
  align: (left + horizon, right + horizon),
  stack(spacing: 6pt, text(21pt)[♠#h(5pt)*Spades score sheet*], sheet.started),
  box(stroke: if sheet.signed { 0.6pt } else { 2pt }, inset: 6pt, radius: 2pt, align(center, strong(sheet.standing))),
)
#v(2pt)
*Seats, clockwise:* #sheet.seats. #h(0.5em) *First dealer:* #sheet.first_dealer.

#text(9.5pt)[*Rules.* #sheet.rules]

#let blank = ((text: "", was: (), note: ""),) * 6
#let rows = if sheet.rows.len() > 0 { sheet.rows } else { ((hand: "", dealer: "", note: "", teams: (blank, blank)),) }
#table(
  columns: (0.85fr, 1.25fr) + (1.15fr, 1.15fr, 1fr, 0.9fr, 1.15fr, 1.1fr) * 2,
  rows: (auto, auto) + (9.1mm,) * rows.len() + (auto,),
  align: center + horizon,
  inset: (x: 2.5pt, y: 5pt),
  stroke: (x, y) => (left: if x in (0, 2, 8) { 1pt } else { hair }, top: if y in (0, 2) { 1pt } else { hair }),
  fill: (x, y) => if x in (7, 13) and y > 0 { luma(240) },
  table.vline(x: 14, stroke: 1pt),
  table.header(
    table.cell(rowspan: 2, text(8.5pt)[Hand]),
    table.cell(rowspan: 2, text(8.5pt)[Dealer]),
    ..sheet.sides.map(side => table.cell(colspan: 6, inset: 6pt, text(if side.name.len() > 45 { 10pt } else { 13pt }, strong(side.name)))),
    ..sheet.sides.map(side => (..side.short_names, "Tricks", "Bags", "Points", "Total")).flatten()
      .map(title => fitted(text(9.5pt, title))),
  ),
  ..rows.map(row => (
    box-of((text: row.hand, was: (), note: row.note)),
    fitted(text(9.5pt, row.dealer)),
    ..row.teams.map(cells => (..cells.slice(0, 5).map(box-of), box-of(cells.last(), weight: "bold"))),
  )).flatten(),
  table.hline(stroke: 1pt),
  table.cell(colspan: 2)[*Total*],
  ..sheet.sides.map(side => table.cell(colspan: 6, inset: 7pt, grid(
    columns: (1fr, auto),
    align: (left + horizon, right + horizon),
    text(9pt)[#if side.won [*Winners.* ]#side.bags],
    text(18pt, strong(side.score)),
  ))),
  table.hline(stroke: 1pt),
)

#if sheet.notes.len() > 0 {
  block(above: 9pt, text(9.5pt, list(spacing: 0.5em, ..sheet.notes)))
}
#if "boxes" in sys.inputs {
  text(8.5pt)[*A box stands for a letter that this computer has no font for. The QR code leads to the names as typed.*]
}

#block(breakable: false, above: 14pt, {
  [#text(if sheet.headline.len() > 70 { 11pt } else { 15pt }, strong(sheet.headline + ".")) #h(4pt) #sheet.reason]
  v(2pt)
  grid(
    columns: (1fr, 1fr, 30mm),
    column-gutter: 7mm,
    ..sheet.sides.map(signing),
    align(center, stack(
      spacing: 5pt,
      image(bytes(sheet.qr), format: "svg", width: 24mm, alt: "QR code of this sheet's page"),
      text(9pt, font: "DejaVu Sans Mono", sheet.fingerprint),
      text(7.5pt)[Scan to see if this \ printout is current],
    )),
  )
})
