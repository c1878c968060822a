"""A setter's work: checking, rating, generating, repairs, duplicates and batch runs."""
