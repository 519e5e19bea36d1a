"""Money and figures: results, balances, payments, statistics and old scores."""
