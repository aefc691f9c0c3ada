// What the printed documents share. They are black and white. Their data's strings are shown, never run.
#let data = json(bytes(sys.inputs.data))
#let faint = luma(90)
#let hairline = 0.4pt + luma(130)

// The type and the page of every document.
#let stationery(title, body) = {
  set document(title: title)
  set text(font: "Libertinus Serif", size: 11pt, number-width: "tabular", ligatures: false, hyphenate: false)
  set par(leading: 0.45em, spacing: 0.7em)
  set page(paper: sys.inputs.paper, margin: (x: 15mm, top: 14mm, bottom: 17mm))
  body
}

// A long name has to give way, not the layout. It is never cut, and never smaller than this.
#let least-size = 10pt

// Text in which a very long word may break anywhere.
#let long-word = regex("\\S{24,}")
#let breakable(words) = if words.contains(long-word) {
  show long-word: word => word.text.clusters().map(box).join()
  [#words]
} else { words }

// A name on one line, in type up to `size`. If that would be under `least`, it wraps.
#let name-line(words, size, weight: "regular", least: least-size) = layout(space => {
  let width-at(text-size, part) = measure(text(text-size, weight: weight, part)).width + 0.5pt
  let fitting = size * calc.min(1, space.width / width-at(size, words))
  if fitting >= least { return text(fitting, weight: weight, words) }
  let kept-whole(word) = if width-at(least, word) <= space.width { word } else { word.clusters().map(box).join() }
  let kept-to-hyphens(word) = word.split("-").map(kept-whole).join("-")
  set par(leading: 0.3em)
  text(least, weight: weight, words.split(" ").map(kept-to-hyphens).join(" "))
})

// Figures on one line, shrunk if they are wider than the space for them.
#let fitted(body) = layout(space => {
  let wanted = measure(body).width
  if wanted <= space.width { return body }
  scale(space.width / wanted * 100%, reflow: true, box(width: wanted + 1pt, body))
})

// Text that is fitted only if it is longer than `safe-length`, because measuring is slow.
#let fitted-text(words, size, safe-length: 4) = {
  let body = text(size, words)
  if words.len() > safe-length { fitted(body) } else { body }
}

// A team as it is shown, from its own name, if any, and its players'.
#let titled(title, names) = if title == none { names.join(" & ") } else { title + " (" + names.join(" & ") + ")" }

#let masthead(below) = stack(spacing: 6pt, text(21pt)[♠#h(5pt)*Spades score sheet*], below)

// Two rows of a table's head, in which each player's name begins above their own column of bids.
// Each team has `span` columns, of which those two are the first.
#let bidders-rows(teams, span, size) = {
  let name-cell(name, columns) = table.cell(colspan: columns, align: left + horizon, inset: 4pt, {
    name-line(name, size, weight: "bold")
  })
  teams.map(names => name-cell(names.first(), span))
  teams.map(names => (table.cell(stroke: (top: none))[], name-cell(names.last(), span - 1))).flatten()
}
