// Name tags, placed for a sheet of labels or inserts (sheets/printing/tags.py).
#import "parts.typ": *
#show: stationery.with("Name tags")
#set page(margin: 0mm)

#let (width, height) = data.stock.size.map(millimetres => millimetres * 1mm)
#let (across, down) = data.stock.pitch.map(millimetres => millimetres * 1mm)

#let tag-face(tag) = box(width: width, height: height, inset: 5mm, {
  place(top + center, name-line("♠ " + data.event, 11pt))
  align(center + horizon, stack(
    spacing: 10pt,
    name-line(tag.called, 32pt, weight: "bold", least: 16pt),
    ..if tag.name != "" { (name-line(tag.name, 15pt),) },
  ))
  let weight = if tag.role.starts-with("Guest") { "bold" } else { "regular" }
  place(bottom + center, text(12pt, weight: weight, tag.role))
})

#for tags in data.tags.chunks(2 * data.stock.rows) {
  page(align(center + horizon, grid(
    columns: (width,) * 2,
    rows: (height,) * data.stock.rows,
    column-gutter: across - width,
    row-gutter: down - height,
    ..tags.map(tag-face),
  )))
}
