"""Every sentence that a person reads. `messages` says how one is written."""
