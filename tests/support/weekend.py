"""A host who runs tournaments through the web routes, with tables that play their games."""

from tests.support import inside
from tests.support.desk import EVENT, EventTable, HostDesk
from tests.support.pages import Visitor

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou", "Max", "Nan", "Oz", "Pam"]
FOUR = ["Ann", "Cy", "Ed", "Gus"]
ROSTER = "Name,Nickname,Partner,Guest\n" + "".join(
    f"{name} Private,{name},{NAMES[index ^ 1]} Private,no\n" for index, name in enumerate(NAMES)
)
ROSTER += "Quin Private,Quin,,no\nRex Private,Rex,,yes\n"


class Weekend(HostDesk):
    """Ann partners Bo, Cy partners Di, and so on. A team goes by the name of its first player."""

    def begin(self, hands=1):
        self.post("/host/events", **{**EVENT, "rules-hands": hands})
        self.upload_roster(ROSTER.encode()).press("Import these")
        self.code = self.card(1)
        return self

    def upload_roster(self, data):
        return self.post("/host/events/1/roster/import", file=data)

    def make(self, name, teams=(), **fields):
        tournament = {"name": name, "draw": "single", "rule_set": "event", **fields}
        page = self.post("/host/events/1/tournaments", **tournament)
        cup = Cup(self, int(page.path.split("/")[3]))
        if teams:
            cup.post("teams/usual", ticked=[NAMES.index(team) + 1 for team in teams])
        return cup

    def table(self, game):
        return EventTable(self.app.test_client(), self.code, game)

    def finish(self, game, winner, table=None):
        """Plays every hand that is left as 71 to 50, signs the sheet, and accepts it."""
        table = table or self.table(game)
        players = table.sync().play.game.setup.players
        while not table.sheet.play.result.outcome:
            if winner in (players["N"], players["S"]):
                table.play((4, 3, 3, 2), 8)
            else:
                table.play((3, 4, 2, 3), 5)
        table.sign("N")
        table.sign("E")
        table.sync()
        return self.accept(game)

    def rule_on(self, game, **fields):
        """Rules on a game's first hand, and accepts the sheet as it then stands."""
        self.rule(game, hand=1, **fields)
        return self.certify(game, "They have left.")

    def points(self):
        """Each player's points, as the public standings give them."""
        page = Visitor(self.app).get("/room/1/standings")
        points = {}
        for records in page.all("region", "Records"):
            headings, *rows = records.all("row")
            for row in rows:
                [player] = row.names("link")
                figure = row.all("cell")[headings.cells.index("Points")].text
                points[player] = int(figure.replace("−", "-"))
        return points


class Cup:
    """One tournament of a weekend."""

    def __init__(self, desk, tournament_id):
        self.desk = desk
        self.id = tournament_id
        self.path = f"/host/tournaments/{tournament_id}"
        self.public = f"/room/tournaments/{tournament_id}"

    def post(self, action, /, **fields):
        return self.desk.post(f"{self.path}/{action}", **fields)

    def team(self, name):
        return inside.team_ids(self.desk.app, self.id)[name]

    def team_path(self, name):
        return f"{self.path}/teams/{self.team(name)}"

    def draw(self, *order):
        """Draws, and then swaps the named teams into places 1, 2 and so on."""
        self.post("draw", seed=1)
        for place, name in enumerate(order, 1):
            there = inside.team_ids_by_place(self.desk.app, self.id)[place]
            wanted = self.team(name)
            if there != wanted:
                self.post("swap", one=there, other=wanted)
        return self.desk.page

    def games(self):
        """The teams of each game in play, by the game's id."""
        return inside.games_in_play(self.desk.app, self.id)

    def publish(self, round_number):
        self.post("publish", value=round_number)
        return self.games()

    def play_out(self, pick=min):
        """Plays all that can be played, and returns the public page. `pick` chooses the winner of two teams."""
        while True:
            for game, teams in self.games().items():
                self.desk.finish(game, pick(teams))
            rounds = inside.rounds_to_publish(self.desk.app, self.id)
            if not rounds:
                return self.desk.get(self.public)
            assert self.publish(rounds[0]), self.desk.page
