"""Card-table handles for the sample's players, so that nobody takes them for real people."""

# Partners stand side by side.
_HANDLES = """
    Ace Trey  Queenie Jack  Smokey Domino  Kitty Widow  Bishop Rook  Finesse Duck  Bower Pip  Shuffles Lefty
    Clubber Hearty  Diamond Spade  Deuce Joker  Kingpin Tenspot  Goose Sandbag  Trumpet Cutter  Topper Snap  Ruff Sluff
    Pinch Passer  Riffle Stack  Knave Duchess  Singleton Void  Rubber Slam  Tenace Squeeze  Honor Spot  Lark Ringer
    Sharkey Pone  Wheels Rummy  Meld Marker  Ante Chips  Flush Straight  Tally Pencil  Cover Stopper  Bluff Tell
""".split()  # noqa: SIM905 - a list would take a line for each.
_EPITHETS = """
    Lucky Big Little Wild Slick Quiet Old Young Fast Slow Bold Sly Cool Sharp Steady Easy Grand Silent Smiling Sleepy
    Honest Dapper Mighty Gentle Crafty Jolly Nimble Plucky Rowdy Sunny Tricky Wily Brave Canny Daring Eager Fancy
    Golden Happy Keen Lively Merry Noble Proud
""".split()  # noqa: SIM905


def handle_of(index: int) -> str:
    """A different one for each index. Once the plain handles run out they get epithets, like "Lucky Ace"."""
    lap, place = divmod(index, len(_HANDLES))
    handle = _HANDLES[place]
    return f"{_EPITHETS[lap - 1]} {handle}" if lap else handle
