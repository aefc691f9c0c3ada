// An event's winners and standings (sheets/printing/results.py).
#import "parts.typ": *
#show: stationery.with("Results")
#set page(numbering: "1")
#set text(12pt)

#text(26pt)[♠ #strong(breakable(data.event))]

#text(14pt)[#data.dates. #data.size]

#if data.address != none [Every bracket and sheet: #breakable(data.address)]

#for podium in data.podiums {
  block(above: 16pt, breakable: false)[
    #text(16pt, strong(breakable(podium.name))) \
    #text(14pt, breakable(podium.sentence))
  ]
}

#if data.records.len() > 0 {
  block(above: 22pt, sticky: true, text(16pt)[*Players, by points over the whole event*])
  table(
    columns: (auto, 1fr) + (auto,) * 6,
    align: (right, left) + (right,) * 6,
    inset: (x: 7pt, y: 5pt),
    stroke: (_, y) => (bottom: if y == 0 { 1pt } else { hairline }),
    table.header(..("Rank", "Player", "Points", "Games", "Won", "Nils made", "Bags", "Sets").map(strong)),
    ..data.records.flatten().map(breakable),
  )
  text(10pt)[Nils, bags and sets are from the games whose hands were recorded.]
}

#if data.rankings.len() > 1 {
  block(above: 22pt, sticky: true, text(16pt)[*Qualifying and pools*])
  table(
    columns: (auto, auto, auto, 1fr) + (auto,) * 4,
    align: (left, left, right, left) + (right,) * 4,
    inset: (x: 7pt, y: 5pt),
    stroke: (_, y) => (bottom: if y == 0 { 1pt } else { hairline }),
    table.header(..data.rankings.first().map(strong)),
    ..data.rankings.slice(1).flatten().map(breakable),
  )
}
