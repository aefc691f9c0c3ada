// One page for a host's pocket, on the day.
#import "parts.typ": *
#show: stationery.with("The host's page for the day")
#set text(14pt)
#set enum(spacing: 0.6em)

#let section(title) = block(above: 1.2em, below: 0.6em, text(16pt, strong(title)))

#text(23pt)[♠#h(5pt)*The host's page for the day*]

The desk is at #if data.desk == "" { box(width: 7cm, stroke: (bottom: hairline)) } else [*#breakable(data.desk)*].
The *Board* always shows what needs you, and what comes next.

#section[Before the doors open]
+ Plug the laptop in, leave its lid open, join the room's Wi-Fi, and start Spades Sheets.
+ Under *More*, tap *Can phones reach me?* and scan its code with a phone.
+ Put a card on each table, and scan one to see that it opens.
+ Under *People*, check players in, and pair those who came alone.

#section[Each round]
+ Tap *Publish*, then *Print the paper sheets*, then *Start the clock*.
+ When a phone turns its sheet in, tap *Accept*.
+ When a paper sheet comes, see that both teams signed. Tap *Result* and type the two scores.

#section[When something happens]
#table(
  columns: (1fr, 2.1fr),
  stroke: (x, y) => (bottom: hairline),
  inset: (x: 4pt, y: 0.42em),
  [A table calls], [Tap *On my way*. Read out the rule, hear both sides, and tap a ruling.],
  [You made a slip], [Tap *Undo* in the notice. For a wrong score, open the game and tap *Correct the result*.],
  [A player has to leave], [Open the game, then *Players and substitutes*.],
  [A team has not come], [Open the game, and tap *A team has not come*.],
  [A team comes late], [Under *Draws*, open the tournament and tap *Late entry*.],
  [A phone dies], [Another phone scans the table's card and takes over the score.],
  [The Wi-Fi fails], [Tables play on, and must not reload. If it stays down, a signed sheet has *Show this to a host*. Scan that code.],
  [The laptop stops], [Start Spades Sheets again. Phones send what they scored meanwhile.],
)

#section[At the end of each day]
Under *More*, open *Backups*, download one, and keep it away from the laptop.
On the last day, tap *Finish the event*.
