"""The scripts that make the game's assets. Run one with `python -m assets.FOLDER.make`."""
