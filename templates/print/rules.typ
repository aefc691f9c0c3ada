// One page of rules for the tables, from a RuleSheet (sheets/printing/rule_sheet.py).
#import "parts.typ": *
#show: stationery.with(data.name)

#let contents(size) = {
  set text(size)
  stack(spacing: 7pt, text(21pt)[♠#h(5pt)*Rules of play*], text(14pt, breakable(data.name)))
  for (title, lines) in data.sections {
    block(above: 1.1em, below: 0.6em, text(1.15em, strong(title)))
    list(..lines)
  }
  block(above: 1.1em, below: 0.6em, text(1.15em, strong[Sample hands, as Ann and Cy score them]))
  table(
    columns: (auto, 1fr, auto),
    align: (left, left, right),
    stroke: (x, y) => (bottom: hair),
    inset: (x: 6pt, y: 0.35em),
    ..data.examples.map(each => (each.title, each.working, strong(each.points))).flatten(),
  )
}

// The largest type that fits the page.
#layout(room => contents(
  (15pt, 14pt, 13pt, 12pt, 11pt, 10pt).find(size => {
    size == 10pt or measure(contents(size), width: room.width).height <= room.height
  }),
))
