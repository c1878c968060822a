"""The cells of an .xlsx file, within the limits, for reading, verifying and marking."""
