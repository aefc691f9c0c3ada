"""Who plays whom, and who goes on. Pure: teams are numbers, and chance comes from a given seed."""
