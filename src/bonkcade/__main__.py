from bonkcade.cli import app

app(prog_name="bonkcade")
