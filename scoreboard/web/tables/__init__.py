"""Club nights: several tables, tournaments, and the wall."""
