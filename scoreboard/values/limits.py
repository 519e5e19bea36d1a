"""Fixed limits, all far above real use. docs/hosting.md lists them with the adjustable ones."""

from scoreboard.language import _
from scoreboard.values.errors import BadInput

NAME_LENGTH = 24
TABLE_NAME_LENGTH = 40
PLAYERS_A_TABLE = 100
ACTIONS_A_GAME = 20_000
GAMES_AN_IMPORT = 50_000
PAYMENT_CENTS = 10**11 - 1  # also the most that a SEPA payment code can hold
REQUEST_BYTES = 64_000
MEGABYTE = 1_000_000


def too_large(megabytes: int) -> BadInput:
    return BadInput(_("The file is larger than the limit of %(num)d MB.", num=megabytes))
