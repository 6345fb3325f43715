import typer

app = typer.Typer(no_args_is_help=True, help="Work with the ground truth.")
