"""Judge a pupil's work in a practice workbook. The judgements are data, which `wording` words."""
