// One page of rules for the tables, from a RuleSheet (sheets/presenters/rule_sheet.py).
#import "parts.typ": *
#show: stationery.with(data.name)

#let section-title(title) = block(above: 1.1em, below: 0.6em, sticky: true, text(1.15em, strong(title)))

#let heading-lines = stack(spacing: 7pt, text(21pt)[♠#h(5pt)*Rules of play*], text(14pt, breakable(data.name)))
#let gutter = 7mm

#let contents(size) = {
  set text(size)
  set par(leading: 0.5em)
  for (title, lines) in data.sections {
    section-title(title)
    list(spacing: 0.65em, ..lines.map(breakable))
  }
  section-title[Sample hands, as Ace and Trey score them]
  table(
    columns: (1fr, 1.6fr, auto),
    align: (left, left, right),
    stroke: (x, y) => (bottom: hairline),
    inset: (x: 3pt, y: 0.35em),
    ..data.examples.map(example => (example.title, example.working, strong(example.points))).flatten(),
  )
}

// Two columns, in the largest type that fits one page. A longer sheet takes both sides of the paper, in larger type.
#layout(space => {
  let room = 1.94 * (space.height - measure(heading-lines, width: space.width).height - 14pt)
  let fits(size) = measure(contents(size), width: (space.width - gutter) / 2).height <= room
  let largest = (12pt, 11pt, 10.5pt, 10pt, 9.5pt, 9pt, 8.5pt).find(fits)
  heading-lines
  columns(2, gutter: gutter, contents(if largest == none { 11pt } else { largest }))
})
