"""Reading a sheet of old scores. `reading` lists the steps, each of which is a module here."""
