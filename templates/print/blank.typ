// Sheets to fill in with a pencil, each from a BlankSheet (sheets/printing/pdf.py).
#import "parts.typ": *
#show: stationery.with("Blank score sheets")

#let gap(width) = box(width: width, height: 1em, stroke: (bottom: 0.5pt))

#for sheet in data {
  let named = sheet.players.first() != ""
  let sides = sheet.players.chunks(2).map(pair => (
    name: if named { pair.join(" & ") } else { "______________ & ______________" },
    bid_headings: if sheet.team_bids { ("Bid", "Nil") } else if named { pair.map(name => name.split().first()) } else { ("Bid", "Bid") },
  ))
  page({
    masthead(breakable(sheet.event))
    v(8pt)
    par[*Table* #gap(15mm) #h(1em) *First dealer* #gap(45mm) #h(1em) *To the dealer's left* #gap(45mm)]
    par(text(9.5pt)[*Rules.* #sheet.rules])
    let rows = range(sheet.hands).map(index => (str(index + 1),) + ([],) * 13)
    score-table(sides, rows, (v(8mm), v(8mm)), 10.5mm)
    v(16mm)
    grid(columns: (1fr, 1fr), column-gutter: 10mm, ..sides.map(side => {
      block(width: 100%, stroke: (top: 0.7pt), inset: (top: 4pt), text(9pt)[Signed for #breakable(side.name)])
    }))
  })
}
