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

// A long name has to give way, not the layout. The next four see to that.

// Text in which a very long word may break anywhere.
#let long-word = regex("\\S{24,}")
#let breakable(words) = if words.contains(long-word) {
  show long-word: word => word.text.clusters().map(box).join()
  [#words]
} else { words }

// One line, shrunk if it is wider than the space for it.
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

// Text that wraps, shrunk until it fits a space. It needs a context.
#let squeezed(body, width, height) = {
  let wrapped(factor) = block(width: width / factor, {
    set par(leading: 0.2em)
    body
  })
  let factors = (1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3)
  let factor = factors.find(factor => measure(wrapped(factor)).height * factor <= height)
  if factor == none { factor = factors.last() }
  if factor == 1 { wrapped(1) } else { scale(factor * 100%, reflow: true, wrapped(factor)) }
}

// A team as it is shown, from its own name, if any, and its players'.
#let titled(title, names) = if title == none { names.join(" & ") } else { title + " (" + names.join(" & ") + ")" }

#let masthead(below) = stack(spacing: 6pt, text(21pt)[♠#h(5pt)*Spades score sheet*], below)
