"""Files and the text in them: whole writes, backups, seals, and text that stays text."""
