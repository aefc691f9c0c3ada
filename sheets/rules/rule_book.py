"""The rules, once, as clauses by section. The rules page, hearings, the rule sheet and searches all draw on them."""

from sheets.rules.clause import Clause, Verdict, Whom

_NO_OFFENCE = Verdict("none", "No offence: play on", "No rule was broken. Play on.")
_REMINDER = Verdict("reminder", "A reminder: play on", "The table is reminded of the rules. Play on.", Whom.SOMEONE)
_ON_CONDUCT = (_NO_OFFENCE, _REMINDER)
ON_THEIR_RECORD = Verdict("record", "A warning or more, on their record", "A host has dealt with it.", Whom.SOMEONE)
_PUT_RIGHT = Verdict("put-right", "Put right in time", "It is put right, and the wrong card stays face up.")

_THE_DEAL = (
    Clause(
        key="first-dealer",
        title="Who deals",
        text="Everyone draws a card, and the highest deals first. After each hand the deal passes to the left.",
        words="dealer rotation turn",
        unless=("deal",),
    ),
    Clause(
        key="dealing",
        title="Dealing",
        text="Offer the cut to the player on the dealer's right. Deal the 52 cards one at a time, clockwise from the "
        "dealer's left. Pick up only when all have 13.",
        words="shuffle deck jokers face down",
        unless=("deck",),
    ),
    Clause(
        key="misdeal",
        title="A misdeal",
        text="It is a misdeal if a card shows in the deal or the hands come out uneven, but never for a poor hand.",
        words="exposed flipped redeal no spades short extra",
        unless=("misdeal",),
        kind="misdeal",
        # Neither is a replay: a call made during the deal names the hand before, which must stand.
        verdicts=(
            Verdict(
                "misdeal",
                "A misdeal: deal again",
                "It is a misdeal. The scorekeeper marks it, and the cards are dealt again.",
            ),
            Verdict("none", "No misdeal: play on", "The deal stands. Play on."),
        ),
    ),
    Clause(
        key="lost-deal",
        title="Losing the deal",
        text="After one misdeal the same player deals again. After a second, the deal passes left.",
        unless=("misdeal", "misdeals_lose_deal"),
        kind="misdeal",
    ),
    Clause(
        key="after-a-misdeal",
        title="After a misdeal",
        text="A misdeal does not count as a hand, and cancels any bids. The deal goes round from whoever really dealt.",
        standing="ours",
    ),
)

_BIDDING = (
    Clause(
        key="bidding",
        title="Bidding",
        text="Bidding starts on the dealer's left and goes round once. Bid 1 to 13. Partners' bids add up to "
        "their contract.",
        words="order zero",
        unless=("bidding",),
    ),
    Clause(key="no-passing", title="Passing cards", text="No cards are passed.", words="swap exchange nil"),
    Clause(key="no-blind-nil", title="Blind nil", text="There is no blind nil.", words="double", unless=("blind_nil",)),
    Clause(
        key="bid-card",
        title="What was bid",
        text="The bid card that shows when a player's turn is over is their official bid. Turn the cards "
        "over after each hand.",
        words="said spoken misheard wrong",
        kind="bid",
        verdicts=(Verdict("none", "The bids are right", "The bids stand as they are written."),),
    ),
    Clause(
        key="card-or-word",
        title="The card or the word",
        text="Where the bid card and the spoken word differ, the card stands.",
        standing="ours",
        words="said misheard",
        kind="bid",
    ),
    Clause(
        key="bid-stands",
        title="Changing a bid",
        text="Each bid is written down as it is made, and cannot be changed, even if it was out of turn.",
        words="take back change early",
    ),
    Clause(
        key="slip",
        title="A slip in writing",
        text="A scorekeeper's slip can be corrected, and the old figure stays on the sheet.",
        standing="ours",
        words="mistake typo wrong",
    ),
    Clause(
        key="over-13",
        title="A contract over 13",
        text="A contract over 13 is allowed, though it cannot be made.",
        standing="ours",
        words="overbid",
    ),
    Clause(
        key="misbid",
        title="A misbid",
        text="A misbid is a bid that the format forbids. Caught in the bidding, it may be changed if the "
        "format allows. "
        "Found in play, it ends the hand and scores {misbid}; the others make their bid, with no bags.",
        words="alt mirrors whiz suicide",
        needs="alt",
        kind="misbid",
    ),
)

_PLAY = (
    Clause(
        key="following",
        title="Following suit",
        text="The player left of the dealer leads. Follow suit if you can; if not, play anything. The top spade takes "
        "the trick, or else the top card of the suit led, and its player leads next.",
        words="trump cut discard sluff ruff",
    ),
    Clause(
        key="spades-led",
        title="Leading spades",
        text="Do not lead spades until one has been played, unless you hold only spades.",
        words="broken break early trump led",
        kind="spades-led",
        verdicts=(
            Verdict("too-early", "Too early: lead another suit", "Spades may not be led yet. Another suit is led."),
            Verdict("none", "The lead stands", "The lead stands. Play on."),
        ),
    ),
    Clause(
        key="claim",
        title="Claiming the rest",
        text="Every hand is played out. Nobody may claim the rest.",
        words="tram throw in lay down concede",
        kind="claim",
        verdicts=(Verdict("play-out", "Play it out", "The hand is played out."),),
    ),
    Clause(
        key="asking",
        title="Asking to see",
        text="Anyone may ask to see the last trick, or for any bid, each hand's score, or the totals.",
        words="look review previous book",
    ),
    Clause(
        key="exposed",
        title="A card that was seen",
        text="A dropped card that anyone saw stays face up, and is played at the first chance.",
        words="exposed shown flashed fell",
        kind="card",
        verdicts=(
            Verdict(
                "face-up",
                "{name}'s card stays face up",
                "The card stays face up, and is played at the first chance.",
                Whom.EACH,
            ),
            Verdict("none", "Nobody saw it: play on", "Nobody saw the card. Play on."),
        ),
    ),
    Clause(
        key="out-of-turn",
        title="A card out of turn",
        text="A card played out of turn is not taken back. If it is legal it stands. If not, or if it was "
        "led, it counts as a renounce.",
        words="early lead exposed wrong player",
        kind="out-of-turn",
        verdicts=(Verdict("stands", "It is legal, and stands", "The card stands as it was played."), _PUT_RIGHT),
    ),
    Clause(
        key="renounce",
        title="A renounce, caught in time",
        text="Not following suit when you could is a renounce. Put right before a card goes to the next "
        "trick, it costs "
        "nothing: the wrong card waits face up for the next legal chance, and those who played after it "
        "may change their cards.",
        words="revoke renege wrong suit exposed",
        kind="renounce",
        verdicts=(_PUT_RIGHT, _NO_OFFENCE),
    ),
    Clause(
        key="renege",
        title="A renege",
        text="Once a card is played to the next trick, not following suit is a renege, whenever in the hand "
        "it comes to light.",
        words="revoke renig wrong suit cut",
        kind="renege",
    ),
    Clause(
        key="renege-cost",
        title="What a renege costs",
        text="A renege ends the hand: the offenders are set, and the others make their bid. Nobody gets bags.",
        words="revoke penalty",
        unless=("renege_tricks",),
        kind="renege",
    ),
    Clause(
        key="renege-nil",
        title="A nil in a renege",
        text="In a renege the offenders' nil fails, and the other team's is made.",
        standing="ours",
        needs="nil",
        unless=("renege_tricks",),
    ),
)

_SCORING = (
    Clause(
        key="contract",
        title="Scoring a hand",
        text="A made bid scores 10 a trick. A set scores {set}.",
        standing="usual",
        words="points contract short",
        kind="score",
    ),
    Clause(
        key="bags",
        title="Bags",
        text="Each extra trick is a bag, worth {bag_points}.[ Every {bag_limit} bags cost {bag_penalty}.]",
        standing="usual",
        words="sandbag overtrick penalty",
        kind="score",
    ),
    Clause(
        key="nil",
        title="Nil",
        text="Nil wins or loses {nil}. Two nils in a team are scored one by one.",
        standing="usual",
        words="zero double",
        needs="nil",
        kind="score",
    ),
    Clause(key="no-nil", title="Nil", text="No nil bids.", standing="house", words="zero", unless=("nil",)),
    Clause(
        key="blind-nil",
        title="Blind nil",
        text="Blind nil wins or loses {blind_nil}.",
        standing="house",
        needs="blind_nil",
        kind="score",
    ),
    Clause(
        key="failed-nil",
        title="A nil that fails",
        text="A nil bidder's tricks {failed_nil}.",
        words="busted broken set cover",
        needs="nil",
        kind="score",
    ),
)

_THE_END = (
    Clause(
        key="ending",
        title="The end of a game",
        text="The game ends[ at {target}, or][ at {floor}, or][ at a lead of {lead}, or][ after {hands:hand}, or]"
        "[ after {minutes:minute}, or] when time is called. The higher score wins.",
        words="over finish winner mercy limit",
    ),
    Clause(key="time", title="Time", text="When time is called, {time_called}.", standing="ours", words="clock limit"),
    Clause(
        key="tie",
        title="A tie",
        text="A tie goes to[ fewer bags, counting {tiebreak_bags}; then to] an extra hand.",
        words="level draw tiebreak overtime",
    ),
    Clause(
        key="signing",
        title="Signing",
        text="One player from each team signs the final scores. The winners turn the sheet in to a host.",
        words="signature report",
        is_for_events=True,
    ),
)

_CONDUCT = (
    Clause(
        key="leaving",
        title="Leaving the table",
        text="Leave only in an emergency, one partner at a time, and tell the director. After 5 minutes a substitute "
        "sits in, for good after 3 hands, and has the points and prizes of their wins.",
        words="away bathroom restroom break sub sick",
        kind="emergency",
    ),
    Clause(
        key="disputes",
        title="Disputes",
        text="Take any question or dispute to a host. Each side may state its case. The ruling is final, and "
        "ends the discussion.",
        words="appeal argue director",
        is_for_events=True,
    ),
    Clause(
        key="language",
        title="Language",
        text="Offensive language or a personal attack earns a warning, then two hours out of the room, then "
        "possibly removal.",
        words="swear curse rude insult",
        unless=("conduct",),
        kind="language",
        verdicts=(*_ON_CONDUCT, ON_THEIR_RECORD),
    ),
    Clause(
        key="slow-play",
        title="Slow play",
        text="Playing slowly on purpose disqualifies the team.",
        words="stall delay",
        unless=("conduct",),
        kind="slow-play",
        verdicts=_ON_CONDUCT,
    ),
    Clause(
        key="table-talk",
        title="Table talk",
        text="Table talk or signalling is cheating. If it is reasonably certain, the team may be disqualified.",
        words="signal signaling hint across",
        unless=("conduct",),
        kind="table-talk",
        verdicts=_ON_CONDUCT,
    ),
    Clause(
        key="thrown",
        title="Losing on purpose",
        text="Losing on purpose is not allowed.",
        words="throw thrown dump tank",
        unless=("conduct",),
        kind="thrown",
        verdicts=_ON_CONDUCT,
    ),
    Clause(
        key="onlookers",
        title="Onlookers",
        text="Any player may ask that there be no kibitzers (onlookers) at the table.",
        words="kibber spectator watching guest",
        kind="onlookers",
        verdicts=(Verdict("leave", "Onlookers must leave", "There are to be no onlookers at this table."),),
    ),
    Clause(
        key="phones",
        title="Phones",
        text="Keep phones on vibrate. How one is placed can count as a signal.",
        words="cell mobile ring text",
    ),
)

_THE_CONVENTION = (
    Clause(
        key="registration",
        title="Who may come",
        text="One registration covers every tournament. Only registered players and guests enter the room, with name "
        "tags. There is no prize money, though sponsors may give gifts.",
        words="badge entry fee",
        is_for_events=True,
    ),
    Clause(
        key="rounds",
        title="Tables and rounds",
        text="The team listed first picks the table. A round starts about 10 minutes after the last one ends.",
        words="seat break",
        is_for_events=True,
    ),
    Clause(
        key="champions",
        title="The Tournament of Champions",
        text="Each tournament's winners qualify for the Tournament of Champions. Its draw is random, with byes for the "
        "most combined points. Games last up to an hour, but the final has no limit on time or hands.",
        words="toc",
        is_for_events=True,
    ),
    Clause(
        key="barred",
        title="A ban",
        text="The board may bar a disqualified team from all further play, and take away its place among the "
        "champions.",
        words="banned toc",
        is_for_events=True,
    ),
)

BIDDING = "Bidding"
PLAY = "Play and reneges"
SCORING = "Scoring"
THE_END = "The end"
THE_CONVENTION = "The convention"
RULE_BOOK = {
    "The deal": _THE_DEAL,
    BIDDING: _BIDDING,
    PLAY: _PLAY,
    SCORING: _SCORING,
    THE_END: _THE_END,
    "Conduct": _CONDUCT,
    THE_CONVENTION: _THE_CONVENTION,
}
CLAUSES = {clause.key: clause for clauses in RULE_BOOK.values() for clause in clauses}
STANDING_NAMES = {"book": "Rule book", "usual": "Usual default", "ours": "Our default", "house": "House rule"}
