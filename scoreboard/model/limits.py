"""Fixed limits, all far above real use. docs/hosting.md lists them with the adjustable ones."""

NAME_LENGTH = 24
GROUP_NAME_LENGTH = 40
NOTE_LENGTH = 120
FILE_NAME_LENGTH = 40  # a longer name is cut off
HOUSE_RULES_LENGTH = 500
HOUSE_RULES_LINES = 10
LINK_LENGTH = 300
TYPED_LENGTH = 1_000  # of a name or an IBAN before it is tidied, which is slow for a long text
PLAYERS_A_GROUP = 300
TABLES_A_GROUP = 40
ACTIONS_A_GAME = 20_000
ACTIONS_AN_EDIT = 300  # in a round that is being changed, since they travel in a URL
GAMES_AN_IMPORT = 50_000
TOURNAMENTS_AN_IMPORT = 2_000
DAYS_TO_BRING_BACK = 30  # a deleted group
PAYMENT_CENTS = 10**11 - 1  # also the most that a SEPA payment code can hold
REQUEST_BYTES = 64_000
MEGABYTE = 1_000_000

# A pasted list of players. It is sent again with its reading, within REQUEST_BYTES.
LIST_LENGTH = 15_000
LIST_PIECES = 300  # names, headings and remarks
LIST_COLUMNS = 20

# A sheet of old scores
SHEET_MB = 2
SHEET_PLAYERS = 100
SHEET_ROWS = 10_000
SHEET_AMOUNTS = 100_000
SHEET_COLUMNS = 300  # of one table
SHEET_TABLES = 500
SHEET_CENTS = 1_000_000  # of one amount
SHEET_UNPACKED_MB = 50
SHEET_CELLS = 2_000_000  # of a workbook, from A1 to the last filled row and column of each sheet
SHEET_MEMORY_MB = 300  # of the process that opens a workbook
SHEET_SECONDS = 20  # that this process may take
