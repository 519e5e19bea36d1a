"""Jobs that touch every subject of a group: backup, restore, merge and delete."""
