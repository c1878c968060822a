"""Mark what a class has handed in, and account for every file and every pupil."""
