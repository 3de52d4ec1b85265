"""The first page, for when there is no game to go on with."""
