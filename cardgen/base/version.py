__version__ = "2.0.0"
# Of every file that users keep: games, glossaries, layouts, baselines and settings.
FORMAT = 1
