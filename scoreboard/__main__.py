from scoreboard.cli import main

main(prog_name="scoreboard")
